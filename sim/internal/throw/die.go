package throw

import (
	"slices"

	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/sim/internal/column"
	"github.com/oddsmith/oddsmith/sim/internal/kernel"
	"github.com/oddsmith/oddsmith/sim/internal/rewrite"
)

// die rolls one die with its modifiers.
type die struct {
	*table
	dice.Die
	numbers  numbers // of its pool
	all      *faces
	original *faces // what the first roll can show

	again, hits column.Register
}

func newDie(t *table, d dice.Die, n numbers) *die {
	var all *faces
	switch {
	case n.Rolled(rewrite.SidesAt):
		all = &faces{rolled: &rolledFaces{sides: &n.columns[rewrite.SidesAt]}}
	case n.RolledFaces():
		all = &faces{die: kernel.NewDie(d.Sides), columns: n.columns[rewrite.FacesAt:]}
	default:
		all = newFaces(d, 0, 0)
	}
	original := all
	switch {
	case d.Reroll != dice.RerollUntilGone: // which is rejection, and the kernel's own does the same
	case n.Rolled(rewrite.SidesAt, rewrite.RerollAt, rewrite.RerollAt+1):
		original = &faces{rolled: &rolledFaces{sides: &n.columns[rewrite.SidesAt], without: n.columns[rewrite.RerollAt:][:2]}}
	default:
		from, to := numbersOn(d, d.RerollOn)
		original = newFaces(d, from, to)
	}
	return &die{table: t, Die: d, numbers: n, all: all, original: original}
}

// renew takes in the numbers of a new column of trials.
func (d *die) renew() {
	if d.all.rolled != nil {
		d.all.rolled.renew(d.table)
	}
	if d.original != d.all && d.original.rolled != nil {
		d.original.rolled.renew(d.table)
	}
}

// roll rolls one of a pool's original dice. Explosions into the pool are left to the pool.
func (d *die) roll(dst *column.Register) column.Column {
	face := d.original.draw(d.table, dst, d.rows)
	if d.Reroll == dice.RerollOnce {
		face = d.If(dst, d.Between(&d.hits, face, d.numbers.span(rewrite.RerollAt)), d.all.draw(d.table, &d.again, d.rows), face)
	}
	switch {
	case d.Explode == dice.ExplodeIntoDie && d.ExplodeOnce:
		added := d.If(&d.again, d.Within(&d.hits, face, d.ExplodeOn), d.all.draw(d.table, &d.again, d.rows), column.Column{})
		return d.AddTimes(dst, face, added, 1)
	case d.Explode == dice.ExplodeIntoDie:
		return d.compound(dst, face)
	case d.Clamped:
		return d.clamp(dst, face)
	}
	return face
}

func (d *die) clamp(dst *column.Register, face column.Column) column.Column {
	low, high := face.Bounds()
	clamp := d.numbers.span(rewrite.ClampAt)
	if _, floor := clamp.Low.Bounds(); floor > low {
		face = d.Max(dst, face, clamp.Low)
	}
	if ceiling, _ := clamp.High.Bounds(); ceiling < high {
		face = d.Min(dst, face, clamp.High)
	}
	return face
}

// wave is the dice that one round of explosions adds, and which of them explode in turn.
type wave struct {
	faces, hits     column.Column
	inFaces, inHits column.Register
}

// compound adds their explosions to the faces in dst. Each wave has only as many rows as the one before
// had hits. When one has none, the waves are added back, each into the rows that called for it.
func (d *die) compound(dst *column.Register, faces column.Column) column.Column {
	hits := d.Within(&d.hits, faces, d.ExplodeOn)
	depth := 0
	for live := hits.CountAtLeast(1, 0, d.rows); live > 0 && !d.stopped(); depth++ {
		if depth == len(d.waves) {
			d.waves = append(d.waves, new(wave))
		}
		w := d.waves[depth]
		w.faces = d.all.draw(d.table, &w.inFaces, column.RowsFor(live))
		w.hits = column.Head(d.Within(&w.inHits, w.faces, d.ExplodeOn), live)
		live = w.hits.CountAtLeast(1, 0, live)
	}
	if depth == 0 || d.stopped() {
		return faces
	}
	later := d.waves[depth-1].faces
	for _, w := range slices.Backward(d.waves[:depth-1]) {
		later = d.AddSpread(&w.inFaces, w.faces, w.hits, later)
	}
	return d.AddSpread(dst, faces, hits, later)
}
