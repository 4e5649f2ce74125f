package png

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"math"
	"testing"

	"codeberg.org/go-fonts/liberation/liberationsansregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"

	xfont "golang.org/x/image/font"
)

const side = 700 // more than a tile

// drawn is a picture in which a point is a pixel, as the standard library reads its file.
func drawn(t *testing.T, draw func(*canvas)) image.Image {
	t.Helper()
	c := newCanvas(t.Context(), side, side, 72, nil)
	draw(c)
	var file bytes.Buffer
	if err := c.bitmap.encode(&file); err != nil {
		t.Fatal(err)
	}
	picture, err := png.Decode(&file)
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

// darkness runs from 0 for white to 1 for black.
func darkness(c color.Color) float64 {
	return 1 - float64(color.GrayModel.Convert(c).(color.Gray).Y)/255
}

func through(points ...vg.Point) (path vg.Path) {
	path.Move(points[0])
	for _, pt := range points[1:] {
		path.Line(pt)
	}
	return path
}

func TestShapesCoverTheirArea(t *testing.T) {
	var circle vg.Path
	circle.Move(vg.Point{X: 360, Y: 350})
	circle.Arc(vg.Point{X: 350, Y: 350}, 10, 0, 2*math.Pi)
	circle.Close()
	stroke := func(path vg.Path, dashes ...vg.Length) func(*canvas) {
		return func(c *canvas) {
			c.SetLineWidth(3)
			c.SetLineDash(dashes, 0)
			c.Stroke(path)
		}
	}
	box := func(left, foot, right, top vg.Length) func(*canvas) {
		return func(c *canvas) {
			c.Fill(vg.Rectangle{Min: vg.Point{X: left, Y: foot}, Max: vg.Point{X: right, Y: top}}.Path())
		}
	}
	for name, shape := range map[string]struct {
		draw func(*canvas)
		area float64
	}{
		"a box across tiles":  {box(10.25, 20.5, 610.75, 620), 600.5 * 599.5},
		"a box off the edge":  {box(-50, -50, 10, 20), 10 * 20},
		"a disc":              {func(c *canvas) { c.Fill(circle) }, math.Pi * 10 * 10},
		"a ring":              {stroke(circle), 2 * math.Pi * 10 * 3},
		"a steep line":        {stroke(through(vg.Point{X: 10, Y: 10}, vg.Point{X: 260, Y: 610})), 650 * 3},
		"a shallow line":      {stroke(through(vg.Point{X: 10, Y: 10}, vg.Point{X: 610, Y: 17})), 600 * 3},
		"dashes round a bend": {stroke(through(vg.Point{X: 10, Y: 10}, vg.Point{X: 113, Y: 10}, vg.Point{X: 113, Y: 107}), 7, 3), 200 * 0.7 * 3},
		"a line of one point": {stroke(through(vg.Point{X: 10, Y: 10})), 0},
	} {
		picture, area := drawn(t, shape.draw), 0.0
		for i := range side * side {
			area += darkness(picture.At(i%side, i/side))
		}
		if math.Abs(area-shape.area) > 0.015*shape.area {
			t.Errorf("%s covers %.1f pixels, want %.1f", name, area, shape.area)
		}
	}
}

func TestTextIsAsPackageOpentypeDrawsIt(t *testing.T) {
	const text, size = "Élan 0.05%, 80 & 88", 24
	parsed, err := opentype.Parse(liberationsansregular.TTF)
	if err != nil {
		t.Fatal(err)
	}
	face, err := opentype.NewFace(parsed, &opentype.FaceOptions{Size: size, DPI: 72})
	if err != nil {
		t.Fatal(err)
	}
	want := image.NewGray(image.Rect(0, 0, 300, 60))
	(&xfont.Drawer{Dst: want, Src: image.White, Face: face, Dot: fixed.P(10, 40)}).DrawString(text)
	got := drawn(t, func(c *canvas) {
		c.FillString(font.Face{Font: font.Font{Size: size}, Face: parsed}, vg.Point{X: 10, Y: side - 40}, text)
	})
	for i, cover := range want.Pix {
		x, y := i%want.Stride, i/want.Stride
		if off := darkness(got.At(x, y)) - float64(cover)/255; math.Abs(off) > 0.3 { // a letter may be an eighth of a pixel aside
			t.Fatalf("the pixel at %d, %d is off by %.2f", x, y, off)
		}
	}
}
