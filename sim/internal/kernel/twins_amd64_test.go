package kernel

import (
	"os"
	"regexp"
	"testing"
)

// When avo runs out of AVX2's registers it takes those of AVX-512, which would go unnoticed on a processor that has both.
func TestAVX2TwinsKeepToSixteenRegisters(t *testing.T) {
	assembly, err := os.ReadFile("avx2_amd64.s")
	if err != nil {
		t.Fatal(err)
	}
	if found := regexp.MustCompile(`\b[XY](1[6-9]|[23]\d)\b|AVX512`).Find(assembly); found != nil {
		t.Errorf("the AVX2 twins use %s", found)
	}
}
