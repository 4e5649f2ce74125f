package balance

import (
	"context"
	"math"
	"slices"
	"sort"

	"github.com/oddsmith/oddsmith/rules/plan"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/scenarios/grid"
	"github.com/oddsmith/oddsmith/scenarios/scene"
	"github.com/oddsmith/oddsmith/scenarios/study"
	"github.com/oddsmith/oddsmith/sim/odds"
)

const (
	maxShift     = 128 // either way
	shiftsAround = 3   // on either side of the solution, in a curve
)

// SceneSpec is a scene, and the chances that a shift of all its DCs is to leave.
type SceneSpec struct {
	Scene   scene.Spec
	Chances study.Percents
}

// SceneResult has a cell for each of a scene's, and for each target. It is the scene at its shift, or says why there is none.
type SceneResult struct {
	*grid.Grid
	Simple bool    // the party plays simply
	Shifts []Shift // one for each cell
}

// Shift is the most that can be added to every DC of a scene, and still leave a target chance.
type Shift struct {
	Target float64
	By     plan.Number // absent where no shift reaches the target, or every one does
	Was    float64     // the chance with the DCs as written
	Curve  []Sample    // the chances on either side
}

// ReadScene makes the spec of a study that names a scene.
func ReadScene(src grid.Source, s study.Study) (spec SceneSpec, unused []study.Unused, err error) {
	spec.Chances = s.Target
	if spec.Scene, unused, err = scene.Read(src, s); unused != nil || err != nil {
		return spec, unused, err
	}
	if len(s.Target) == 0 {
		return spec, nil, words.Errorf("balance needs a chance to aim at: add %s", words.Key("target").With("65"))
	}
	if !s.AsksForTrials() {
		spec.Scene.Checks.Engine.Method = odds.Exact
	}
	return spec, nil, nil
}

// Size is how large the grid is.
func (s SceneSpec) Size() study.Size {
	size := s.Scene.Size()
	size.Cells *= float64(len(s.Chances))
	return size
}

// PrepareScene checks the scene as it is written.
func PrepareScene(ctx context.Context, spec SceneSpec) (study.Job[*SceneResult], error) {
	asWritten, err := scene.Prepare(ctx, spec.Scene)
	return study.Job[*SceneResult]{Size: spec.Size(), Unused: asWritten.Unused, Run: spec.solve}, err
}

func (s SceneSpec) solve(ctx context.Context) (*SceneResult, error) {
	shifter := &shifter{spec: s.Scene, chances: map[int][]float64{}, results: map[int]*scene.Result{}}
	result := &SceneResult{Simple: s.Scene.Simple}
	var cells []grid.Cell
	for i := range shifter.chancesAt(ctx, 0) {
		for _, target := range s.Chances {
			shift, whyNot := shifter.find(ctx, i, float64(target)/100)
			played := shifter.resultAt(ctx, shift.By.N)
			if shifter.err != nil {
				return nil, shifter.err
			}
			if result.Grid == nil {
				result.Grid = new(*played.Grid)
			}
			cell := played.Cells[i]
			if !whyNot.IsZero() {
				cell.Terms = new(*cell.Terms)
				cell.Answer, cell.WhyNot, cell.Unexpected = nil, whyNot, played.Expect != nil
			}
			cells, result.Shifts = append(cells, cell), append(result.Shifts, shift)
		}
	}
	if shifter.err != nil {
		return nil, shifter.err
	}
	result.Cells, result.At, result.Rolled = cells, result.At.Times(len(s.Chances)), shifter.rolled
	if len(s.Chances) > 1 {
		result.Axes = append(slices.Clip(result.Axes), ChanceAxis(s.Chances))
	} else {
		result.About = append(slices.Clip(result.About), "target "+words.Percent(result.Shifts[0].Target))
	}
	return result, nil
}

// shifter plays a scene at most once at each shift. After an error it does no more work.
type shifter struct {
	spec    scene.Spec
	chances map[int][]float64
	results map[int]*scene.Result
	rolled  int64
	err     error
}

func (s *shifter) shifted(by int) scene.Spec {
	spec := s.spec
	spec.Shift = by
	return spec
}

func (s *shifter) chancesAt(ctx context.Context, by int) []float64 {
	if s.chances[by] == nil && s.err == nil {
		s.chances[by], s.err = scene.Chances(ctx, s.shifted(by))
	}
	return s.chances[by]
}

func (s *shifter) resultAt(ctx context.Context, by int) *scene.Result {
	if s.results[by] == nil && s.err == nil {
		if s.results[by], s.err = scene.Run(ctx, s.shifted(by)); s.err == nil {
			s.rolled += s.results[by].Rolled
		}
	}
	return s.results[by]
}

// find doubles its steps until it has passed the target, and then halves them.
func (s *shifter) find(ctx context.Context, cell int, target float64) (shift Shift, whyNot words.Text) {
	chance := func(by int) float64 {
		if chances := s.chancesAt(ctx, by); s.err == nil {
			return chances[cell]
		}
		return math.NaN()
	}
	reaches := func(by int) bool { return odds.Meets(chance(by), target) }
	shift.Target, shift.Was = target, chance(0)
	near, far := 0, -1
	if reaches(0) {
		far = 1
	}
	for ; reaches(far) == reaches(0); near, far = far, 2*far {
		switch far {
		case maxShift:
			return shift, words.Say("however high the DCs, the chance is at least %s", words.Percent(target))
		case -maxShift:
			return shift, words.Say("however low the DCs, the chance is only %s", words.Percent(chance(far)))
		}
	}
	low, high := min(near, far), max(near, far)
	by := low + sort.Search(high-low, func(i int) bool { return !reaches(low + i + 1) })
	shift.By = plan.Number{N: by, Known: true}
	for at := by - shiftsAround; at <= by+shiftsAround; at++ {
		shift.Curve = append(shift.Curve, Sample{at, chance(at)})
	}
	return shift, whyNot
}
