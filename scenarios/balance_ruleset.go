package scenarios

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/oddsmith/oddsmith/rules"
	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/rules/yamldoc"
)

// change is the new DC of a task.
type change struct {
	*balanceRow
	Solution // the first of its cells that has one
}

// shift is how far the DC moves. A DC by formula may differ from cell to cell, and still move as one.
func (s Solution) shift() int { return s.Value.N - s.Was.N }

// Ruleset writes the DCs found as a file that extends the ruleset balanced, and holds only what changes.
// relative turns the path of that ruleset into the one by which the new file reaches it.
func (b *Balance) Ruleset(relative func(string) string) ([]byte, error) {
	changes, err := b.changes()
	if err != nil {
		return nil, err
	}
	if err := b.checkFlattening(changes); err != nil {
		return nil, err
	}
	first := b.rows[0]
	extends := first.ruleset.Origin
	if !rules.Builtin().Has(extends) {
		if extends = relative(extends); rules.Builtin().Has(extends) {
			extends = "./" + extends
		}
	}
	file := (*yamldoc.Node)(nil).With("extends", yamldoc.Text(extends))
	if first.subject.Dice != "" {
		file = file.With("dice", yamldoc.Text(first.subject.Dice))
	}
	var skills *yamldoc.Node
	for _, c := range changes {
		task := c.node()
		if len(task.Keys) == 0 {
			continue
		}
		skill := skills.Get(c.skill.ID)
		if c.fromFile {
			skill = skill.With("name", yamldoc.Text(c.skill.Name))
		}
		skills = skills.With(c.skill.ID, skill.With("tasks", skill.Get("tasks").With(c.task.ID, task)))
	}
	if skills != nil {
		file = file.With("skills", skills)
	}
	return file.Bytes()
}

// changes finds the one DC of each task.
func (b *Balance) changes() (changes []change, err error) {
	if b.Solve != ForDC {
		return nil, fmt.Errorf("a ruleset holds DCs, and --solve %s finds none; leave --solve out, or write another format", b.Solve)
	}
	place := map[*rules.Task]int{}
	for i, solution := range b.Solutions {
		r := b.rows[i*len(b.rows)/len(b.Solutions)]
		earlier, again := place[r.task]
		switch {
		case r.ruleset != b.rows[0].ruleset, r.subject.Dice != b.rows[0].subject.Dice:
			return nil, errors.New("the file can extend only one ruleset, with one kind of dice; give just one to -r and to --dice")
		case r.task == nil:
			return nil, errors.New("a ruleset holds one DC for each task, and this balances no task; name some with --task or --tasks, or give yours a level and a target")
		case solution.For != ForDC:
		case !solution.Value.Known && b.Match == "" && solution.Target != nil:
			return nil, fmt.Errorf("there is no DC to write for %q: %s; change its target, level or build, or leave it out", r.task.Name, b.Cells[i].WhyNot)
		case !again:
			place[r.task], changes = len(changes), append(changes, change{r, solution})
		case !changes[earlier].Value.Known:
			changes[earlier].Solution = solution
		case !solution.Value.Known || solution.shift() == changes[earlier].shift():
		case solution.Was != changes[earlier].Was:
			return nil, fmt.Errorf("%q comes out at several DCs: its formula would have to move by both %+d and %+d; give one level, and one value for each setting",
				r.task.Name, changes[earlier].shift(), solution.shift())
		default:
			return nil, fmt.Errorf("%q comes out at several DCs (%d and %d), and a ruleset holds one; give one level, one build and one target",
				r.task.Name, changes[earlier].Value.N, solution.Value.N)
		}
	}
	if !slices.ContainsFunc(changes, func(c change) bool { return c.Value.Known }) {
		return nil, errors.New("there is no DC to write: none was found, and a ruleset does not hold an opponent's bonus; leave -o out to see the result")
	}
	return changes, nil
}

// checkFlattening refuses to give one aim, and so one DC, to tasks of a skill, unless they share one now.
func (b *Balance) checkFlattening(changes []change) error {
	first := map[*rules.Skill]change{}
	for _, c := range changes {
		if b.Match != "" || c.ownAim || !c.Value.Known {
			continue
		}
		other, seen := first[c.skill]
		if !seen {
			first[c.skill] = c
		} else if other.Was != c.Was || !c.Was.Known {
			return fmt.Errorf("this would flatten the different tasks of %s, such as %q and %q, to one DC; "+
				"give each task its own level or target, or name one with --task, or use --match", c.skill.Name, other.task.Name, c.task.Name)
		}
	}
	return nil
}

// node is what the file says of the task. One from a spreadsheet is given whole, as no ruleset has it.
func (c change) node() *yamldoc.Node {
	node := &yamldoc.Node{Kind: yamldoc.Mapping, Inline: true}
	say := func(holds bool, key, text string) {
		if holds {
			node.Append(yamldoc.Text(key), yamldoc.Text(text))
		}
	}
	task := c.task
	say(c.fromFile, "name", task.Name)
	switch {
	case !c.Value.Known:
		if c.fromFile && task.DC != nil {
			say(true, "dc", task.DC.String())
		}
	case c.Value == c.Was && !c.fromFile:
	case len(task.Tiers) > 0:
		tiers := &yamldoc.Node{Kind: yamldoc.Mapping, Inline: true}
		for _, tier := range task.Tiers {
			tiers.Append(yamldoc.Text(tier.Key), yamldoc.Text(strconv.Itoa(tier.Value+c.shift())))
		}
		node.Append(yamldoc.Text("tiers"), tiers)
	default:
		say(true, "dc", c.formula())
	}
	say(c.subject.Dice != "" && c.hasOwnDice(), "dice", c.subject.Dice)
	say(c.fromFile && task.Level > 0, "level", strconv.Itoa(task.Level))
	say(c.fromFile && task.Build != "", "build", task.Build)
	say(c.fromFile && task.Target > 0, "target", fmt.Sprint(task.Target, "%"))
	say(c.fromFile && task.Note != "", "note", task.Note)
	return node
}

// formula is the new DC. One that was a formula stays that formula, shifted.
func (c change) formula() string {
	was := c.ruleset.DCOf(c.skill, c.task)
	if was == nil || len(was.Names()) == 0 || !c.Was.Known {
		return strconv.Itoa(c.Value.N)
	}
	sign, size := "+", c.shift()
	if size < 0 {
		sign, size = "-", -size
	}
	text := fmt.Sprintf("(%s) %s %d", was, sign, size)
	if parsed, err := dice.Parse(text); err == nil {
		return parsed.String() // with no more brackets than it needs
	}
	return text
}

// hasOwnDice reports whether the dice at the top of a file would not reach the task.
func (c change) hasOwnDice() bool {
	return c.task.Dice != nil || c.skill.Dice != nil || slices.ContainsFunc(slices.Concat(c.skill.Kind, c.task.Kind), func(name yamldoc.Word) bool {
		kind, found := rules.Find(c.ruleset.Kinds, name.Text)
		return found && kind.Dice != nil
	})
}
