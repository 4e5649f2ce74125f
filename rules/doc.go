// Package rules holds rule systems as data, and turns a ruleset, a character and a task into a
// Question for the engines. It rolls no dice, and reads files only through the fs.FS that it is given.
//
// Load reads a Ruleset. Its Plan method prepares a Situation once, and the Plan then gives a Check for
// each level, rank or DC that is asked about.
package rules
