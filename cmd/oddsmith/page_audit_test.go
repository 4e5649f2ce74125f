package main

import (
	"fmt"
	"math"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"
)

func walkAudit(p tab) {
	found := p.agrees("#audit", "audit -r kirthfinder")
	const rows = "#audit .report > .scroll tbody tr"
	if shown := len(slices.Compact(p.texts(rows + " td:first-child"))); shown != len(found.Findings) {
		p.Fatalf("the page has %d findings, and the command line %d", shown, len(found.Findings))
	}
	if name, text := p.saved(func() { p.click("#audit [data-format=yaml]") }); name != "audit.yaml" || !strings.Contains(text, "surgery: {dc: 23}") {
		p.Errorf("the download %s holds %q", name, text)
	}
	first := found.Findings[0]
	p.click(rows + " a")
	flags := fmt.Sprintf("-r kirthfinder --skill %s --task %s --level %d --build %s", first.Skill, first.Task, first.Level, first.Build)
	p.headlines(flags)
	if got := p.agrees("#check", "check "+flags).Cells[0].Success.Value; math.Abs(got-first.Chance) > 0.002 {
		p.Errorf("the finding has a chance of %v, and its link leads to %v", first.Chance, got)
	}

	p.script("history.back()")
	var levels []string
	for _, finding := range slices.SortedFunc(slices.Values(found.Findings), func(a, b finding) int { return a.Level - b.Level }) {
		if finding.Level > 0 { // a finding about the rulebook's words has none
			levels = append(levels, strconv.Itoa(finding.Level))
		}
	}
	levels = slices.Compact(levels) // each further task of a finding has a row too
	for range 2 {
		p.click("#audit .report > .scroll th:nth-child(4) button")
		if got := slices.DeleteFunc(p.texts(rows+" td:nth-child(4)"), func(text string) bool { return text == "" }); !slices.Equal(slices.Compact(got), levels) {
			p.Errorf("sorted by level: %v, want %v", got, levels)
		}
		slices.Reverse(levels)
	}
}

func walkAuditSkills(p tab) {
	showsRows := func(build, task string) {
		p.Helper()
		p.until("[...document.querySelectorAll('#audit .tabs tbody')].some((rows) => rows.checkVisibility() && rows.textContent.includes(%q))", task)
		if got := p.texts("#audit .tabs label:has(:checked)"); !slices.Equal(got, []string{build}) {
			p.Errorf("the tasks are shown for %v, want %s", got, build)
		}
	}
	showsRows("Trained", "hostile")
	p.choose("#only", "heal")
	showsRows("Trained", "first aid")
	p.click("#audit .tabs label:nth-of-type(2)")
	p.choose("#only", "diplomacy")
	showsRows("Dabbler", "hostile")
}

// walkAuditLinks starts with armor and ranks in the address, of which an audit knows nothing.
func walkAuditLinks(p tab) {
	p.followsFinding("Any check", `At level \d+, DC (?P<dc>\d+) gives the dabbler (?P<chance>\d+)%`)
	p.script("history.back()")

	// A task that names no build is judged for the ruleset's default character.
	p.drop("aimed.yaml", "extends: d20\nskills: {lore: {tasks: {runes: {dc: 20, level: 4, target: 80}}}}\n")
	p.shows("#chips-file", "aimed.yaml")
	p.open("Audit")
	p.followsFinding("Lore: Runes", `default character \(\+4\) has (?P<chance>\d+)% against DC (?P<dc>\d+)`)
}

// followsFinding clicks the link of a finding, and expects the DC and the chance that a pattern finds in its words.
func (p tab) followsFinding(link, pattern string) {
	p.Helper()
	const rows = "#audit .report > .scroll tbody tr"
	p.shows("#audit .report > .scroll", link)
	row := slices.Index(p.texts(rows+" a"), link)
	words, quoting := p.texts(rows)[row], regexp.MustCompile(pattern)
	quoted := quoting.FindStringSubmatch(words)
	if quoted == nil {
		p.Fatalf("the finding says %q", words)
	}
	p.click(fmt.Sprintf("%s:nth-child(%d) a", rows, row+1))
	chance, _ := strconv.ParseFloat(quoted[quoting.SubexpIndex("chance")], 64)
	p.chanceIs(chance)
	p.until("document.querySelector('#slider-dc output').textContent === %q", quoted[quoting.SubexpIndex("dc")])
}

func walkAuditBack(p tab) {
	const shown = "#audit .tabs label:has(:checked) + div "
	const link = shown + "tbody tr:nth-child(60) a"
	for range 2 {
		p.click(shown + "th:nth-child(2) button")
	}
	p.middle(link)
	order, top := p.texts(shown+"tbody th"), evaluate[float64](p, "scrollY")
	p.click(link)
	p.shows("#check .headline", "chance")
	p.script("history.back()")
	p.until("scrollY === %v && document.activeElement === document.querySelector(%q)", top, link)
	if !slices.Equal(p.texts(shown+"tbody th"), order) {
		p.Error("the tasks have lost their order")
	}
	p.until("Math.abs(document.querySelector(%q).getBoundingClientRect().top) < 1", shown+"[aria-sort=descending]")
}

// walkAuditInFull has three tasks that share a finding: at level 20 a specialist has +29, and 2 more with a helper.
func walkAuditInFull(p tab) {
	p.drop("hard.yaml", "extends: d20\nskills: {lore: {tasks: {runes: {dc: 60}, glyphs: {dc: 60}, omens: {dc: 60}, gossip: {dc: 15}}}}\n")
	p.shows("#chips-file", "hard.yaml")
	p.open("Audit")
	p.shows("#audit .report > .scroll", "Lore: Omens")
	findings := p.texts("#audit .report > .scroll td:nth-child(2)")

	_, workbook := p.saved(func() { p.click("#audit [data-format=xlsx]") })
	book, err := excelize.OpenReader(strings.NewReader(workbook))
	if err != nil {
		p.Fatal(err)
	}
	defer book.Close()
	rows, _ := book.GetRows("Findings")
	for _, text := range append(findings, "Lore: Glyphs", "Lore: Omens") {
		if !slices.Contains(slices.Concat(rows...), text) {
			p.Errorf("the workbook's findings lack %q", text)
		}
	}
	// The trained have 2 + level, and so need a roll of 11, 5 and 1 at levels 2, 8 and 12.
	rows, _ = book.GetRows("Trained")
	if row := rows[len(rows)-1]; !slices.Equal(row[:6], []string{"Gossip", "15", "1", "2", "8", "12"}) {
		p.Errorf("the workbook's last task is %q", row)
	}

	_, printout := p.saved(func() { p.click("#audit [data-format=pdf]") })
	reader := exec.CommandContext(p.ctx, "pdftotext", "-layout", "-", "-")
	reader.Stdin = strings.NewReader(printout)
	if text, err := reader.Output(); err == nil && !regexp.MustCompile(`(?s)Lore: Omens.*Suggested DCs.*Gossip +15 +1 +2 +8 +12`).Match(text) {
		p.Errorf("the PDF reads:\n%s", text)
	}

	// A PNG is drawn from the same picture as an SVG, whose words can be read.
	picture, _, _ := oddsmith(p.T, "audit", "-r", "hard.yaml", "--format", "svg")
	if !strings.Contains(picture, findings[0]) || !strings.Contains(picture, "Lore: Omens: try") {
		p.Error("the picture lacks the findings or the suggested DCs")
	}

	p.click(fmt.Sprintf("#audit .report > .scroll tr:nth-child(%d) a", 1+slices.Index(p.texts("#audit .report > .scroll td:nth-child(3)"), "Lore: Omens")))
	p.shows("#check h1", "Omens")
}

// walkAuditWithoutTasks follows the rows that stand in for tasks.
func walkAuditWithoutTasks(p tab) {
	p.click("#audit tbody tr:last-child a")
	p.chanceIs(100 * 30.0 / 36) // a specialist has +2, and so needs 5 or more on 2d6
	p.script("location.search = '?view=audit&rules=mastery&only=climb&method=exact'")
	p.shows("#audit .report", "Climb all the way up")
	p.click("#audit section:last-of-type tbody tr:last-child a")
	p.shows("#check:not(.failed) h1", "Climb all the way up")
}
