package png

import (
	"bufio"
	"bytes"
	"cmp"
	"compress/zlib"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"io"
)

const (
	channels    = 3 // red, green and blue
	compression = 3 // zlib's usual 6 takes three times as long, for a file that is an eighth smaller
)

// bitmap is an opaque picture.
type bitmap struct {
	bounds image.Rectangle
	rows   [][]byte
}

// newBitmap makes a white picture. It takes the memory a row at a time, as the garbage collector would
// keep another core waiting while one large block is filled.
func newBitmap(width, height int) *bitmap {
	b, white := &bitmap{image.Rect(0, 0, width, height), make([][]byte, height)}, bytes.Repeat([]byte{0xff}, channels*width)
	for y := range b.rows {
		b.rows[y] = bytes.Clone(white)
	}
	return b
}

// paint lays a colour on through a mask, whose own origin is moved to the given pixel.
func (b *bitmap) paint(mask *image.Alpha, origin image.Point, ink color.RGBA) {
	area := mask.Rect.Add(origin).Intersect(b.bounds)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := b.rows[y][channels*area.Min.X:]
		for x, cover := range mask.Pix[mask.PixOffset(area.Min.X-origin.X, y-origin.Y):][:area.Dx()] {
			if cover == 0 {
				continue
			}
			pixel := (*[channels]byte)(row[channels*x:])
			if cover == 0xff {
				pixel[0], pixel[1], pixel[2] = ink.R, ink.G, ink.B
			} else {
				pixel[0], pixel[1], pixel[2] = mix(pixel[0], ink.R, cover), mix(pixel[1], ink.G, cover), mix(pixel[2], ink.B, cover)
			}
		}
	}
}

func mix(under, over, cover byte) byte {
	return byte((uint32(under)*uint32(0xff-cover) + uint32(over)*uint32(cover) + 0x7f) / 0xff)
}

// encode writes a PNG file. Package image/png would try five filters on every row, which takes longer
// than all the drawing, while flat colours and repeated letters compress best with none.
func (b *bitmap) encode(w io.Writer) error {
	const (
		signature             = "\x89PNG\r\n\x1a\n"
		bitDepth, trueColour  = 8, 2
		deflate, noInterlaces = 0, 0
		usualFilters          = 0
		noFilter              = 0
	)
	header := binary.BigEndian.AppendUint32(nil, uint32(b.bounds.Dx()))
	header = binary.BigEndian.AppendUint32(header, uint32(b.bounds.Dy()))
	header = append(header, bitDepth, trueColour, deflate, usualFilters, noInterlaces)
	if _, err := io.WriteString(w, signature); err != nil {
		return err
	}
	if _, err := (chunks{w, "IHDR"}).Write(header); err != nil {
		return err
	}

	data := bufio.NewWriterSize(chunks{w, "IDAT"}, 32<<10)
	packer, _ := zlib.NewWriterLevel(data, compression) // the level is valid
	line := []byte{noFilter}
	for _, row := range b.rows {
		line = append(line[:1], row...)
		if _, err := packer.Write(line); err != nil {
			return err
		}
	}
	if err := cmp.Or(packer.Close(), data.Flush()); err != nil {
		return err
	}
	_, err := chunks{w, "IEND"}.Write(nil)
	return err
}

// chunks makes each write a PNG chunk of one kind.
type chunks struct {
	out  io.Writer
	kind string
}

func (c chunks) Write(data []byte) (int, error) {
	chunk := binary.BigEndian.AppendUint32(nil, uint32(len(data)))
	chunk = append(append(chunk, c.kind...), data...)
	chunk = binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(chunk[4:]))
	if _, err := c.out.Write(chunk); err != nil {
		return 0, err
	}
	return len(data), nil
}
