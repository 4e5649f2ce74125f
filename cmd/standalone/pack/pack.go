// Package pack makes a WebAssembly module of Go's into short text, which unpack.js makes into a module again.
//
// Gzip is the only compression that every browser has built in, and alone it leaves the engine too large
// to mail. So like is first put with like, which saves a quarter: the operands of the code go into
// streams by their kind, and tables in the data are read by column. Then the bytes are written seven
// bits to a character, which takes a seventh less than base64.
package pack

import (
	"bytes"
	"compress/gzip"
	_ "embed"
	"encoding/binary"
	"encoding/json"
	"errors"
	"slices"
)

// Unpacker is the JavaScript module that undoes Pack.
//
//go:embed unpack.js
var Unpacker string

// layout is the first line of what is compressed. The streams follow it, and then the blocks of the memory.
type layout struct {
	Forms     []form `json:"forms"`
	Streams   []int  `json:"streams"` // their lengths
	CodeSize  int    `json:"codeSize"`
	BlockSize int    `json:"blockSize"`
	Columns   []int  `json:"columns"` // of each block
}

// Pack returns text that is safe in a script element. It unpacks to the same module, but for its data,
// which becomes one segment, and its custom sections, which are left out.
func Pack(module []byte) (string, error) {
	code, memory, err := split(module)
	if err != nil {
		return "", err
	}
	code.fuse()
	l := layout{Forms: code.forms, CodeSize: code.size, BlockSize: blockSize}
	for _, stream := range code.streams {
		l.Streams = append(l.Streams, len(stream))
	}
	l.Columns = transposeTables(memory)
	header, _ := json.Marshal(l) // it holds only numbers

	var packed bytes.Buffer
	zipper, _ := gzip.NewWriterLevel(&packed, 8) // 9 takes twice as long, and saves a thousandth
	for _, part := range slices.Concat([][]byte{header, {'\n'}}, code.streams[:], [][]byte{memory}) {
		_, _ = zipper.Write(part) // memory takes all
		_ = zipper.Flush()        // each part gets Huffman codes of its own
	}
	_ = zipper.Close()
	return asText(packed.Bytes()), nil
}

// The ids of sections.
const (
	codeSection = 10
	dataSection = 11
)

const preamble = "\x00asm\x01\x00\x00\x00"

// split returns a module up to the bytes of its one data segment, and those bytes.
func split(module []byte) (code *sorter, memory []byte, err error) {
	r := &reader{module}
	if !bytes.HasPrefix(module, []byte(preamble)) {
		return nil, nil, errors.New("the engine is not a WebAssembly module")
	}
	code = newSorter()
	code.addPlain(r.take(len(preamble)), 0)
	for len(r.rest) > 0 {
		start := r.rest
		id := r.byte()
		section := &reader{r.take(int(r.number()))}
		head := start[:len(start)-len(r.rest)-len(section.rest)]
		switch id {
		case codeSection:
			code.addPlain(head, 0)
			code.addFunctions(section)
		case dataSection:
			memory = flatten(section)
			segment := binary.AppendUvarint([]byte{1, 0, opI32Const, 0, opEnd}, uint64(len(memory))) // one, at address 0
			code.addPlain(append(binary.AppendUvarint([]byte{dataSection}, uint64(len(segment)+len(memory))), segment...), 0)
			return code, memory, nil
		case 0: // custom
		default:
			code.addPlain(slices.Concat(head, section.rest), 0)
		}
	}
	return nil, nil, errors.New("the engine has no data section")
}

// reader reads a module that Go's linker wrote, and so trusts it to be whole.
type reader struct{ rest []byte }

func (r *reader) take(n int) []byte {
	taken := r.rest[:n]
	r.rest = r.rest[n:]
	return taken
}

func (r *reader) byte() byte { return r.take(1)[0] }

// leb returns the bytes of a number in LEB128.
func (r *reader) leb() []byte {
	return r.take(1 + slices.IndexFunc(r.rest, func(b byte) bool { return b < 0x80 }))
}

// number reads a number that is not negative.
func (r *reader) number() uint64 {
	n, _ := binary.Uvarint(r.leb())
	return n
}
