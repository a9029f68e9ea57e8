package i18n

// Pattern returns a message with its blanks unfilled, such as "{{.Name}} is up", for a script to fill.
func (l *Language) Pattern(id string) string { return l.patterns[id] }
