package pack

import (
	"bytes"
	"compress/flate"
	"math"
	"slices"
)

// blockSize is how many bytes of memory are taken to be one table.
const blockSize = 1 << 14

// flatten returns the memory that the segments of a data section fill, in whole blocks. Go cuts it into
// 100,000 segments to leave out zeros, and their headers would break up the tables.
func flatten(section *reader) (memory []byte) {
	for range section.number() {
		section.take(2) // the first memory, and i32.const
		address := int(section.number())
		section.take(1) // end
		data := section.take(int(section.number()))
		for len(memory) < address+len(data) {
			memory = append(memory, make([]byte, blockSize)...)
		}
		copy(memory[address:], data)
	}
	return memory
}

// transposeTables rewrites each block column by column, with the number of columns that compresses it best, and
// returns those numbers. In a table of 4-byte numbers, this brings the high bytes together.
func transposeTables(memory []byte) (chosen []int) {
	var trial bytes.Buffer
	zipper, _ := flate.NewWriter(&trial, 2) // the level is valid
	for block := range slices.Chunk(memory, blockSize) {
		best, bestColumns, least := block, 1, math.MaxInt
		for _, columns := range []int{1, 2, 4, 8} {
			transposed := transpose(block, columns)
			trial.Reset()
			zipper.Reset(&trial)
			_, _ = zipper.Write(transposed) // memory takes all
			_ = zipper.Close()
			// A block that is like its neighbours compresses better than it does alone, so a small gain is none.
			if size := trial.Len(); size+size/32 < least {
				best, bestColumns, least = transposed, columns, size
			}
		}
		copy(block, best)
		chosen = append(chosen, bestColumns)
	}
	return chosen
}

func transpose(block []byte, columns int) []byte {
	out := make([]byte, 0, len(block))
	for column := range columns {
		for i := column; i < len(block); i += columns {
			out = append(out, block[i])
		}
	}
	return out
}
