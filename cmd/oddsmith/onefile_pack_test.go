package main

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/oddsmith/oddsmith/cmd/standalone/pack"
)

// smallModule has each kind of operand, and one segment of whole blocks, so it unpacks to the very same bytes.
func smallModule(random *rand.Rand) []byte {
	sized := func(parts ...[]byte) []byte {
		data := slices.Concat(parts...)
		return append(binary.AppendUvarint(nil, uint64(len(data))), data...)
	}
	body := []byte("\x01\x10\x7e" + // 16 locals
		"\x02\x40\x03\x40\x02\x40\x20\x00\x0e\x03\x02\x00\x01\x00\x0b" + // three blocks, and a table of jumps
		"\x42\x85\x80\x80\x80\x01\x37\x03\x00\x42\x82\x80\x80\x80\x01\x41\x00\x10\x93\x01\x0d\x02" + // return addresses, a call, a jump
		"\x42\x7f\x42\x80\x80\x80\x80\x80\x80\x80\x80\x80\x7f\x42\xc0\x00\x41\x07\x21\x00\x41\x7c\x22\x0f" + // constants
		"\x44\x0b\x02\x0c\x0e\x41\x42\xff\x3f\xfc\x0a\x00\x00\x11\x00\x00\x29\x03\x90\x02\x0c\x01\x0b\x0b\x0b")
	memory := make([]byte, 3<<14)
	for i := range 1 << 12 {
		binary.LittleEndian.PutUint32(memory[4*i:], uint32(i)*1009) // a table
		binary.LittleEndian.PutUint32(memory[2<<14+4*i:], random.Uint32())
	}
	return slices.Concat([]byte("\x00asm\x01\x00\x00\x00\x03\x03\x02\x00\x00"),
		[]byte{10}, sized([]byte{2}, sized(body), sized(body)), []byte{11}, sized([]byte("\x01\x00\x41\x00\x0b"), sized(memory)))
}

func TestOneFileUnpacksWhatWasPacked(t *testing.T) {
	w := window{t, chromium{t, startBrowser(t)}}
	w.do("window.unpack = (() => { %s; return unpack; })()", strings.ReplaceAll(pack.Unpacker, "export ", ""))
	random := rand.New(rand.NewPCG(1, 2))
	for range 12 { // for texts that end at any bit
		module := smallModule(random)
		text, err := pack.Pack(module)
		if err != nil || strings.ContainsAny(text, "\x00\n\r<") {
			t.Fatalf("the text is not safe in a page: %v", err)
		}
		got := valueIn[[]byte](w, "await unpack(String.fromCharCode(...%s)).then((bytes) => %s(new Blob([bytes])))", asList(text), bytesOf)
		if !bytes.Equal(got, module) {
			t.Fatalf("got %x\nnot %x", got[:min(len(got), 200)], module[:200])
		}
	}
}

func asList(text string) []byte {
	list, _ := json.Marshal([]rune(text)) // they are numbers
	return list
}
