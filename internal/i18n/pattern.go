package i18n

import "strings"

// Patterns returns messages by ID with their blanks unfilled, such as "{{.Name}} is up", for a script to fill.
// An ID that ends in a dot stands for all that start with it. A singular form is under its ID and ".one".
func (l *Language) Patterns(ids ...string) map[string]string {
	patterns := map[string]string{}
	add := func(id string) {
		if patterns[id] = l.patterns[id].Other; l.patterns[id].One != "" {
			patterns[id+".one"] = l.patterns[id].One
		}
	}
	for _, id := range ids {
		if !strings.HasSuffix(id, ".") {
			add(id)
			continue
		}
		for other := range l.patterns {
			if strings.HasPrefix(other, id) {
				add(other)
			}
		}
	}
	return patterns
}
