package pack

import "strings"

// barred are the characters that HTML, or a tool that mends line endings, would change or act on.
const barred = "\x00\n\r<"

// asText writes bytes seven bits to a character. A barred character and the one after it become a single
// one from U+0100 up, which also takes two bytes in UTF-8, so nothing is lost on them.
func asText(data []byte) string {
	var sevens []byte
	var bits, held uint
	for _, b := range data {
		for bits, held = bits<<8|uint(b), held+8; held >= 7; held -= 7 {
			sevens = append(sevens, byte(bits>>(held-7))&0x7f)
		}
	}
	if held > 0 {
		sevens = append(sevens, byte(bits<<(7-held))&0x7f)
	}

	var text strings.Builder
	for i := 0; i < len(sevens); i++ {
		switch which := strings.IndexByte(barred, sevens[i]); {
		case which < 0:
			text.WriteByte(sevens[i])
		case i+1 < len(sevens):
			i++
			text.WriteRune(rune(2+which)<<7 | rune(sevens[i]))
		default: // none comes after it
			text.WriteRune(lastBarred + rune(sevens[i]))
		}
	}
	return text.String()
}

// lastBarred is added to a barred character that ends the text.
const lastBarred = 0x400
