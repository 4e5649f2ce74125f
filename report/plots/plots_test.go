package plots

import (
	"math"
	"slices"
	"strings"
	"testing"

	xfont "golang.org/x/image/font"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/recorder"

	"github.com/oddsmith/oddsmith/report/doc"
)

func TestTextStaysInsideAndApart(t *testing.T) {
	long := strings.Repeat("a name that goes on ", 5)
	line := []Point{{1, 0}, {2, math.NaN()}, {3, 0.5}, {40, 1}}
	curves := Curves{Title: long, X: "Level", Y: "Chance", Lines: []Line{{long + long, line}, {"short", line}}}
	groups := Bars{long, []Bar{{Label: long, Text: "100%", Share: 1}, {Text: "99%", Share: 0.99}, {Label: "b", Text: "0%"}, {Text: "0%"}}, curves.names()}
	all := map[string]doc.Plot{
		"heat map": HeatMap{&doc.Table{
			Title: long, Across: "DC", Stub: 1, Notes: []string{long},
			Columns: []doc.Column{{Title: "Task"}, {Title: "40", Detail: "nearly impossible"}, {Title: long}},
			Rows:    [][]doc.Cell{{{Text: long}, {Text: ">99.9", Mark: "*", Shade: doc.Rising(1)}, {Text: "28,646,654"}}},
		}},
		"curves": curves,
		"panels": Panels{curves, curves, curves},
		"flat":   Curves{Scale: Numbers, Lines: []Line{{Points: []Point{{5, 1e24}}}}},
		"empty":  Curves{Scale: SmallChances},
		"bars":   Bars{long, []Bar{{long, ">99.9%", 1, false}, {"none", "0%", 0, true}}, nil},
		"groups": groups,
		"pair":   Pair{groups, curves},
		"flow": Flow{Title: long, Stops: []Stop{
			{Label: long, Text: "100%", Reached: 1, Exits: []Exit{{long, 0.5, false}, {"2% flee", 0.02, true}}},
			{Label: "rare", Text: "<0.1%", Reached: 1e-5, Jumps: []int{0}}, {Label: "Success", Text: "48%", Reached: 0.48},
		}},
		"spans": Spans{long, "Level", 1, 20, []Stage{{"even", 3}, {long, 9}}, []SpanRow{{long, []Span{{0, 1, 1}, {1, 2, 20}}}}},
	}
	all["sheet"] = Sheet{Title: long, Subtitle: long, Plots: []doc.Plot{all["heat map"], all["bars"], curves}, Notes: []string{long}}

	for name, plot := range all {
		for _, scale := range []vg.Length{1, 0.8} {
			width, height := plot.Size(doc.Look{})
			width, height = scale*width, scale*height
			var canvas recorder.Canvas
			plot.Draw(draw.NewCanvas(&canvas, width, height), doc.Look{})
			var boxes []vg.Rectangle
			for _, action := range canvas.Actions {
				text, ok := action.(*recorder.FillString)
				if !ok {
					continue
				}
				face := faceOf(text.Font.Weight == xfont.WeightBold, text.Size)
				box := vg.Rectangle{Min: text.Point, Max: text.Point.Add(vg.Point{X: face.Width(text.String), Y: 0.72 * text.Size})}
				if inside := box.Min.X > -0.5 && box.Min.Y > -0.5 && box.Max.X < width+0.5 && box.Max.Y < height+0.5; !inside {
					t.Errorf("%s at %v: %q is outside", name, scale, text.String)
				}
				for _, other := range boxes {
					if box.Min.X < other.Max.X && other.Min.X < box.Max.X && box.Min.Y < other.Max.Y && other.Min.Y < box.Max.Y {
						t.Errorf("%s at %v: %q covers other text", name, scale, text.String)
					}
				}
				boxes = append(boxes, box)
			}
			if len(boxes) == 0 {
				t.Errorf("%s has no text", name)
			}
		}
	}
}

// strokes returns the path that a plot draws last in each colour of a series.
func strokes(plot doc.Plot, look doc.Look) map[doc.Paint]vg.Path {
	width, height := plot.Size(look)
	var canvas recorder.Canvas
	plot.Draw(draw.NewCanvas(&canvas, width, height), look)
	paths := map[doc.Paint]vg.Path{}
	var paint doc.Paint
	for _, action := range canvas.Actions {
		switch action := action.(type) {
		case *recorder.SetColor:
			paint, _ = action.Color.(doc.Paint)
		case *recorder.Stroke:
			if slices.Contains(doc.Series[:3], paint) {
				paths[paint] = action.Path
			}
		}
	}
	return paths
}

func TestLinesThatCoincideAreBothSeen(t *testing.T) {
	same := []Point{{1, 0.2}, {2, 0.5}, {3, 1}}
	paths := strokes(Curves{Lines: []Line{{"a", same}, {"b", same}}}, doc.Look{})
	first, second := paths[doc.Series[0]], paths[doc.Series[1]]
	if len(first) != len(same) || len(second) != len(same) {
		t.Fatalf("the lines are %v and %v", first, second)
	}
	const lineWidth = defaultType / 7.0
	for i := range same {
		if apart := first[i].Pos.Y - second[i].Pos.Y; apart < lineWidth || apart > 2*lineWidth {
			t.Errorf("at point %d the lines are %v apart, want just clear of each other", i, apart)
		}
	}
}

func TestALineDoesNotFallWhereAnotherJoinsIt(t *testing.T) {
	plot := Curves{Lines: []Line{{"late", []Point{{1, 0.9}, {2, 1}, {3, 1}}}, {"early", []Point{{1, 1}, {2, 1}, {3, 1}}}}}
	if early := strokes(plot, doc.Look{})[doc.Series[1]]; early[1].Pos.Y < early[0].Pos.Y {
		t.Errorf("a line that stays at 100%% is drawn as %v", early)
	}
}

func TestLinesThatOnlyCrossStayStraight(t *testing.T) {
	plot := Curves{Lines: []Line{{"level", []Point{{1, 0.5}, {2, 0.5}, {3, 0.5}}}, {"rising", []Point{{1, 0}, {2, 0.5}, {3, 1}}}}}
	if level := strokes(plot, doc.Look{})[doc.Series[0]]; level[1].Pos.Y != level[0].Pos.Y {
		t.Errorf("a level line is drawn as %v", level)
	}
}

func TestASystemKeepsItsColour(t *testing.T) {
	plot := Curves{Lines: []Line{{"Third", []Point{{1, 0}, {2, 0}}}, {"Other", []Point{{1, 1}, {2, 1}, {3, 1}}}}}
	paths := strokes(plot, doc.Look{Systems: []string{"First", "Second", "Third"}})
	if len(paths[doc.Series[2]]) != 2 || len(paths[doc.Series[0]]) != 3 {
		t.Errorf("the lines by colour are %v, want the third system in the third", paths)
	}
}
