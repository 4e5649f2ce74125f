package throw

import (
	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/sim/column"
)

// die rolls one die with its modifiers.
type die struct {
	*table
	dice.Die
	all      *faces
	original *faces // what the first roll can show

	again, hits, live column.Register
}

func newDie(t *table, d dice.Die) *die {
	all := newFaces(d, 0, 0)
	original := all
	if d.Reroll == dice.RerollUntilGone { // which is rejection, and the kernel's own does the same
		from, to := numbersOn(d, d.RerollOn)
		original = newFaces(d, from, to)
	}
	return &die{table: t, Die: d, all: all, original: original}
}

// roll rolls one of a pool's original dice. Explosions into the pool are left to the pool.
func (d *die) roll(dst *column.Register) column.Column {
	face := d.original.draw(d.table, dst, Rows)
	if d.Reroll == dice.RerollOnce {
		face = d.If(dst, d.Within(&d.hits, face, d.RerollOn), d.all.draw(d.table, &d.again, Rows), face)
	}
	switch {
	case d.Explode == dice.ExplodeIntoDie:
		return d.compound(dst, face)
	case d.Clamped:
		return d.clamp(dst, face)
	}
	return face
}

func (d *die) clamp(dst *column.Register, face column.Column) column.Column {
	low, high := face.Bounds()
	if d.Clamp.Low > low {
		face = d.Max(dst, face, column.Const(d.Clamp.Low))
	}
	if d.Clamp.High < high {
		face = d.Min(dst, face, column.Const(d.Clamp.High))
	}
	return face
}

// compound adds its explosions to a face.
func (d *die) compound(dst *column.Register, total column.Column) column.Column {
	live := d.Within(&d.live, total, d.ExplodeOn)
	for live.CountAtLeast(1, 0, Rows) > 0 && !d.stopped() {
		face := d.all.draw(d.table, &d.again, Rows)
		hits := d.Within(&d.hits, face, d.ExplodeOn)
		total = d.AddTimes(dst, total, d.If(&d.again, live, face, column.Column{}), 1)
		live = d.Min(&d.live, live, hits)
	}
	return total
}
