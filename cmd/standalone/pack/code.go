package pack

import (
	"bytes"
	"encoding/binary"
)

// stream is a kind of thing in the code. Each compresses far better apart from the others.
type stream int

const (
	formStream stream = iota // one byte for each piece of the code
	plainStream
	labelStream
	tableStream
	callStream
	localStream
	offsetStream
	i32Stream
	jumpStream
	smallStream
	addressStream
	returnStream
	streamCount
)

// rule says how a form's operand is stored. unpack.js has the same numbers.
type rule int

const (
	noOperand    rule = iota
	asItIs            // a number in LEB128
	fromOutside       // a label, counted from the outermost block; so all the jumps to one place are alike
	asDifference      // from the stream's last number, in zigzag
	withLength        // any bytes, after their count
)

// form is the shape of a piece of code: fixed bytes, and then an operand from a stream.
type form struct {
	Fixed  [12]byte `json:"fixed"`
	Length int      `json:"length"` // of Fixed
	Rule   rule     `json:"rule"`
	Stream stream   `json:"stream"`
	Nest   int      `json:"nest"` // the blocks that it opens, less those that it ends
}

// maxForms is as many as a byte can tell apart.
const maxForms = 256

// sorter sorts code into streams.
type sorter struct {
	streams [streamCount][]byte
	last    [streamCount]uint32
	forms   []form
	numbers map[form]byte // of the forms
	depth   int           // of blocks
	size    int           // of the code so far
}

func newSorter() *sorter { return &sorter{numbers: map[form]byte{}} }

// add adds a piece of code: fixed bytes, and an operand that is stored by the rule.
func (s *sorter) add(fixed []byte, how rule, to stream, operand []byte, nest int) {
	f := form{Length: len(fixed), Rule: how, Stream: to, Nest: nest}
	copy(f.Fixed[:], fixed)
	number, known := s.numbers[f]
	if !known {
		if len(s.forms) == maxForms {
			panic("pack: the code has too many forms") // Go writes about 150
		}
		number = byte(len(s.forms))
		s.numbers[f], s.forms = number, append(s.forms, f)
	}
	s.streams[formStream] = append(s.streams[formStream], number)
	s.size += len(fixed) + len(operand)
	s.depth += nest

	out := s.streams[to]
	switch value, _ := binary.Uvarint(operand); how {
	case asItIs:
		out = append(out, operand...)
	case fromOutside:
		out = binary.AppendUvarint(out, uint64(s.depth)-value)
	case asDifference:
		out = binary.AppendVarint(out, int64(int32(uint32(value)-s.last[to])))
		s.last[to] = uint32(value)
	case withLength:
		out = append(binary.AppendUvarint(out, uint64(len(operand))), operand...)
	}
	s.streams[to] = out
}

func (s *sorter) addPlain(code []byte, nest int) { s.add(nil, withLength, plainStream, code, nest) }

func (s *sorter) addFixed(code []byte, nest int) { s.add(code, noOperand, plainStream, nil, nest) }

// Go takes a function's number, from this one up, as the high bits of each address in it.
const firstFunction = 0x1000

func (s *sorter) addFunctions(section *reader) {
	s.addPlain(section.leb(), 0) // their count
	for function := uint64(firstFunction); len(section.rest) > 0; function++ {
		start := section.rest
		body := &reader{section.take(int(section.number()))}
		for range 2 * body.number() { // the count and the type of each group of locals
			body.leb()
		}
		s.addPlain(start[:len(start)-len(section.rest)-len(body.rest)], 1)
		for len(body.rest) > 0 {
			s.addInstruction(body, function)
		}
	}
}

// The instructions that have operands, as far as Go writes them.
const (
	opBlock, opIf                 = 0x02, 0x04
	opEnd                         = 0x0b
	opBr, opBrIf, opBrTable       = 0x0c, 0x0d, 0x0e
	opCall, opCallIndirect        = 0x10, 0x11
	opFirstVariable, opLastGlobal = 0x20, 0x24
	opLocalSet                    = 0x21
	opFirstLoad, opLastStore      = 0x28, 0x3e
	opMemorySize, opMemoryGrow    = 0x3f, 0x40
	opI32Const, opI64Const        = 0x41, 0x42
	opF32Const, opF64Const        = 0x43, 0x44
	opPrefix                      = 0xfc // what follows it reads as instructions of one byte
)

func (s *sorter) addInstruction(r *reader, function uint64) {
	switch op := r.rest[0]; {
	case op >= opBlock && op <= opIf:
		s.addFixed(r.take(2), 1)
	case op == opEnd:
		s.addFixed(r.take(1), -1)
	case op == opBrTable:
		fixed, count := r.take(1), r.leb()
		s.add(fixed, asItIs, plainStream, count, 0)
		for range (&reader{count}).number() + 1 {
			s.add(nil, asDifference, tableStream, r.leb(), 0)
		}
	case op == opCallIndirect:
		s.addFixed(r.take(3), 0)
	case op == opPrefix, op == opMemorySize, op == opMemoryGrow:
		s.addFixed(r.take(2), 0)
	case op == opBr || op == opBrIf:
		s.addIndexed(r, fromOutside, labelStream)
	case op >= opFirstVariable && op <= opLastGlobal:
		s.addIndexed(r, asItIs, localStream)
	case op >= opFirstLoad && op <= opLastStore:
		s.add(r.take(2), asItIs, offsetStream, r.leb(), 0) // the second byte is the alignment
	case op == opCall:
		s.add(r.take(1), asItIs, callStream, r.leb(), 0)
	case op == opI32Const:
		s.addI32(r)
	case op == opI64Const:
		s.addConstant(r.take(1), r.leb(), function)
	case op == opF32Const:
		s.addPlain(r.take(1+4), 0)
	case op == opF64Const:
		s.addPlain(r.take(1+8), 0)
	default:
		s.addFixed(r.take(1), 0)
	}
}

// addIndexed adds an instruction with an index. With 0 or 1 it is part of an idiom, and so a form of its own.
func (s *sorter) addIndexed(r *reader, how rule, to stream) {
	if r.rest[1] <= 1 {
		s.addFixed(r.take(2), 0)
	} else {
		s.add(r.take(1), how, to, r.leb(), 0)
	}
}

// addI32 tells apart the places that Go jumps to, which it puts in the first local, and other numbers.
func (s *sorter) addI32(r *reader) {
	fixed, operand := r.take(1), r.leb()
	switch {
	case len(operand) == 1 && (operand[0] == 0 || operand[0] == 8): // as at every call
		s.addFixed([]byte{opI32Const, operand[0]}, 0)
	case bytes.HasPrefix(r.rest, []byte{opLocalSet, 0}):
		s.add(fixed, asItIs, jumpStream, operand, 0)
	default:
		s.add(fixed, asItIs, i32Stream, operand, 0)
	}
}

// addConstant tells apart return addresses, which rise from call to call, other addresses, and small numbers.
func (s *sorter) addConstant(fixed, operand []byte, function uint64) {
	switch value, _ := binary.Uvarint(operand); {
	case value>>16 == function && bytes.Equal(operand, binary.AppendUvarint(nil, value)):
		s.add(fixed, asDifference, returnStream, operand, 0)
	case len(operand) > 2:
		s.add(fixed, asItIs, addressStream, operand, 0)
	default:
		s.add(fixed, asItIs, smallStream, operand, 0)
	}
}
