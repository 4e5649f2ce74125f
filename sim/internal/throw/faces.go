package throw

import (
	"slices"
	"sort"

	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/sim/internal/column"
	"github.com/oddsmith/oddsmith/sim/internal/kernel"
)

// mostJumps is where looking each face up becomes faster than a pass for each jump.
const mostJumps = 24

// faces is a fair die. Face number i is first + slope*i, plus the points of every jump that holds i.
type faces struct {
	die          kernel.Die
	first, slope int
	jumps        []dice.Score
	list         []int           // of a die with faces of its own
	columns      []column.Column // in place of the list, where a roll decides some
	rolled       *rolledFaces    // in place of all those

	numbers, hits column.Register
}

// numbersOn returns the numbers of the faces in a span: from up to to.
func numbersOn(d dice.Die, on dice.Span) (from, to int) {
	from = sort.Search(d.Sides, func(i int) bool { return d.Face(i) >= on.Low })
	to = sort.Search(d.Sides, func(i int) bool { return d.Face(i) > on.High })
	return from, max(from, to)
}

// newFaces returns the die d without the faces numbered from up to to.
func newFaces(d dice.Die, from, to int) *faces {
	f := &faces{die: kernel.NewDie(d.Sides - (to - from)), first: 1, slope: 1}
	if d.Faces == nil {
		f.jump(from, to-from)
		return f
	}
	f.list = slices.Concat(d.Faces[:from], d.Faces[to:])
	f.first, f.slope = f.list[0], f.list[len(f.list)-1]-f.list[0]
	for i := 1; i < len(f.list); i++ {
		f.slope = min(f.slope, f.list[i]-f.list[i-1])
	}
	for i := 1; i < len(f.list); i++ {
		f.jump(i, f.list[i]-f.list[i-1]-f.slope)
	}
	return f
}

// jump raises the faces from number at on.
func (f *faces) jump(at, rise int) {
	switch {
	case at == 0:
		f.first += rise
	case rise > 0 && at < f.die.Sides():
		f.jumps = append(f.jumps, dice.Score{On: dice.Span{Low: at, High: dice.NoHigh}, Points: rise})
	}
}

func (f *faces) draw(t *table, dst *column.Register, rows int) column.Column {
	if f.rolled != nil {
		return f.rolled.draw(t, dst)
	}
	if f.slope == 1 && len(f.jumps) == 0 {
		return column.Draw(dst, &t.generator, f.die, rows).Plus(f.first)
	}
	return f.numbered(t, dst, column.Draw(&f.numbers, &t.generator, f.die, rows))
}

// numbered returns the faces of these numbers, which dst may not hold.
func (f *faces) numbered(t *table, dst *column.Register, numbers column.Column) column.Column {
	if f.columns != nil {
		face := f.columns[0]
		for i, later := range f.columns[1:] {
			face = t.If(dst, t.Within(&f.hits, numbers, dice.Span{Low: i + 1, High: i + 1}), later, face)
		}
		return compact(dst, face)
	}
	if len(f.jumps) > mostJumps {
		return column.Lookup(dst, numbers, f.list)
	}
	face := numbers
	if f.slope != 1 {
		face = t.Times(dst, numbers, f.slope)
	}
	for _, jump := range f.jumps {
		face = t.Score(dst, face, numbers, jump.On, jump.Points)
	}
	return face.Plus(f.first)
}

// rolledFaces is a fair die whose sides a roll decides, or the faces that it is without.
type rolledFaces struct {
	sides   *column.Column
	without []column.Column // a span, or nil

	dice           column.Dice
	gone           column.Column
	inGone, inLeft column.Register
	past, raised   column.Register
}

func (f *rolledFaces) renew(t *table) {
	left := *f.sides
	if f.without != nil {
		f.gone = t.AddTimes(&f.inGone, f.without[1], f.without[0], -1).Plus(1)
		_, most := left.Bounds()
		left = column.Fit(&f.inLeft, t.AddTimes(&f.inLeft, left, f.gone, -1), 1, most)
	}
	t.SetSides(&f.dice, left, t.rows)
}

func (f *rolledFaces) draw(t *table, dst *column.Register) column.Column {
	face := f.dice.Draw(dst, &t.generator).Plus(1)
	if f.without == nil {
		return face
	}
	past := t.AddAtLeast(&f.past, column.Column{}, face, f.without[0])
	_, most := f.sides.Bounds()
	return column.Fit(dst, t.If(dst, past, t.AddTimes(&f.raised, face, f.gone, 1), face), 1, most)
}
