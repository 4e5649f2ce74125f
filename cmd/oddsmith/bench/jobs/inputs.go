package main

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
)

// The skills and classes of the inputs are Pathfinder's.
var (
	skills  = []string{"acrobatics", "athletics", "craft", "diplomacy", "disable-device", "heal", "knowledge-arcana", "perception", "stealth", "survival"}
	classes = []string{"barbarian", "bard", "cleric", "druid", "fighter", "monk", "paladin", "ranger", "rogue", "wizard"}
)

// writeInputs puts the files that the jobs read into a folder. They are the same at every run.
func writeInputs(folder string) error {
	for name, text := range map[string]string{
		"party-4.yaml":     partyFile(4),
		"party-40.yaml":    partyFile(40),
		"party-50.yaml":    partyFile(50),
		"party-50.csv":     partySheet(50),
		"tasks-500.csv":    taskSheet(500),
		"tasks-5000.csv":   taskSheet(5000),
		"book-500.yaml":    book(500, 0),
		"book-5000.yaml":   book(5000, 0),
		"errata-500.yaml":  book(500, 3),
		"errata-5000.yaml": book(5000, 3),
		"scene-6.yaml":     scene(6),
		"scene-60.yaml":    scene(60),
		"house.yaml":       "extends: pathfinder\nname: House rules\nmax_ranks: level + 1\nnatural: {1: failure, 20: success}\n",
	} {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600); err != nil {
			return err
		}
	}
	return nil
}

func seeded() *rand.Rand { return rand.New(rand.NewPCG(1, 2)) }

func pick(random *rand.Rand, among []string) string { return among[random.IntN(len(among))] }

// partyFile has characters of many classes and levels. Each gives some skills by their parts and some
// as a whole bonus, and leaves the rest out.
func partyFile(characters int) string {
	random := seeded()
	var text strings.Builder
	text.WriteString("characters:\n")
	for i := range characters {
		level := 3 + random.IntN(10)
		fmt.Fprintf(&text, "  - name: Hero %d\n    level: %d\n    class: %s\n", i+1, level, pick(random, classes))
		if random.IntN(2) == 0 {
			fmt.Fprintf(&text, "    set: {armor: %d}\n", 1+random.IntN(5))
		}
		text.WriteString("    skills:\n")
		for n, skill := range random.Perm(len(skills))[:6] {
			if n == 0 {
				fmt.Fprintf(&text, "      %s: %d\n", skills[skill], random.IntN(15))
			} else {
				fmt.Fprintf(&text, "      %s: {ranks: %d, ability: %d}\n", skills[skill], 1+random.IntN(level)/2, random.IntN(6)-1)
			}
		}
	}
	return text.String()
}

// partySheet has a row for each character, with a whole bonus in most skills.
func partySheet(characters int) string {
	random := seeded()
	var text strings.Builder
	fmt.Fprintf(&text, "Name,Level,Class,%s\n", strings.Join(skills, ","))
	for i := range characters {
		fmt.Fprintf(&text, "Hero %d,%d,%s", i+1, 3+random.IntN(10), pick(random, classes))
		for range skills {
			if text.WriteString(","); random.IntN(4) > 0 {
				fmt.Fprintf(&text, "%+d", random.IntN(18)-2)
			}
		}
		text.WriteString("\n")
	}
	return text.String()
}

func taskSheet(tasks int) string {
	random := seeded()
	var text strings.Builder
	text.WriteString("Skill,Task,DC,Notes\n")
	for i := range tasks {
		fmt.Fprintf(&text, "%s,Obstacle %d,%d,Room %d\n", pick(random, skills), i+1, 5+random.IntN(31), i/5+1)
	}
	return text.String()
}

// book is a ruleset of its own skills, with fifty tasks in each. Half of them have more than a DC. Every
// DC is harder by up to so many points.
func book(tasks, harder int) string {
	const perSkill = 50
	random := seeded()
	var text strings.Builder
	fmt.Fprintf(&text, "extends: d20\nname: Edition %d\nsettings:\n  armor: {default: 0, min: 0}\nskills:\n", harder+1)
	for i := range tasks {
		if n := i / perSkill; i%perSkill == 0 {
			fmt.Fprintf(&text, "  %s:\n    modifier: %d * armor\n    tasks:\n", skillID(n), -(n % 2))
		}
		dc := 5 + random.IntN(31) + i%(harder+1)
		fmt.Fprintf(&text, "      task-%d: {name: Obstacle %d, ", i+1, i+1)
		switch random.IntN(10) {
		case 0:
			fmt.Fprintf(&text, "dc: %d, trained_only: yes}\n", dc)
		case 1:
			fmt.Fprintf(&text, "dc: %d + feet / 5, settings: {feet: {default: %d, min: 0}}}\n", dc, 5*random.IntN(6))
		case 2:
			fmt.Fprintf(&text, "tiers: {some: %d, most: %d, all: %d}}\n", dc, dc+5, dc+10)
		case 3:
			fmt.Fprintf(&text, "dc: %d, take10: no, take20: no}\n", dc)
		case 4:
			fmt.Fprintf(&text, "dc: %d, min_ranks: %d}\n", dc, 1+random.IntN(5))
		default:
			fmt.Fprintf(&text, "dc: %d}\n", dc)
		}
	}
	return text.String()
}

// scene is played by four stock characters. A failure raises an alarm, and half of the time calls for another try.
func scene(obstacles int) string {
	random := seeded()
	var text strings.Builder
	fmt.Fprintf(&text, "rules: pathfinder\ncounters: {alarm: 0}\nends: {caught: alarm >= %d}\n", 2+obstacles/3)
	text.WriteString("resources:\n  luck: {have: 3, after: 4, reroll: yes}\nobstacles:\n")
	for i := range obstacles {
		fmt.Fprintf(&text, "  room-%d:\n    ways:\n", i)
		for way := range 1 + random.IntN(2) {
			who, next := pick(random, []string{"any", "any", "all"}), pick(random, []string{"", fmt.Sprint(", next: room-", i)})
			fmt.Fprintf(&text, "      way-%d: {skill: %s, dc: %d, who: %s, failure: {add: {alarm: 1}%s}}\n", way, pick(random, skills), 8+random.IntN(8), who, next)
		}
	}
	return text.String()
}

// skillID names the skills of a book, of which the first are the party's.
func skillID(n int) string {
	if n < len(skills) {
		return skills[n]
	}
	return fmt.Sprint("lore-", n)
}
