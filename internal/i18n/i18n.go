// Package i18n holds the Korean and English messages.
package i18n

import (
	"embed"
	"fmt"
	"io/fs"
	"strings"

	"github.com/BurntSushi/toml"
	goi18n "github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"
)

//go:embed messages/*.toml
var files embed.FS

// Language is the messages in one language.
type Language struct {
	// Tag is "en" or "ko".
	Tag       string
	localizer *goi18n.Localizer
	// plain holds the messages without blanks, which a page asks for by the dozen.
	plain    map[string]string
	patterns map[string]*goi18n.Message
}

// Text returns a message that has no blanks.
func (l *Language) Text(id string) string {
	if text, ok := l.plain[id]; ok {
		return text
	}
	return l.Format(id, Args{})
}

// Count returns a message whose only blank is a count.
func (l *Language) Count(id string, count int) string { return l.Format(id, Args{Count: count}) }

// Format returns a message with its blanks filled. A missing message shows as
// its ID in double brackets, which tests look for.
func (l *Language) Format(id string, args Args) string {
	if text, ok := l.plain[id]; ok {
		return text
	}
	// A message without a singular form comes back in its general one, beside an error.
	text, _ := l.localizer.Localize(&goi18n.LocalizeConfig{MessageID: id, TemplateData: args.isolated(), PluralCount: args.Count})
	if text == "" {
		return "[[" + id + "]]"
	}
	return text
}

// Catalog is every language. English comes first, as the fallback.
type Catalog struct {
	languages []*Language
	matcher   language.Matcher
}

// Load reads the embedded messages.
func Load() (Catalog, error) {
	var catalog Catalog
	tags := []language.Tag{language.English, language.Korean}
	for _, tag := range tags {
		bundle := goi18n.NewBundle(tag)
		messages, err := readMessages(tag.String())
		if err == nil {
			err = bundle.AddMessages(tag, messages...)
		}
		if err != nil {
			return catalog, fmt.Errorf("loading the messages for %s: %w", tag, err)
		}
		l := &Language{Tag: tag.String(), localizer: goi18n.NewLocalizer(bundle), plain: map[string]string{}, patterns: map[string]*goi18n.Message{}}
		for _, message := range messages {
			l.patterns[message.ID] = message
			if message.One == "" && !strings.Contains(message.Other, "{{") {
				l.plain[message.ID] = message.Other
			}
		}
		catalog.languages = append(catalog.languages, l)
	}
	catalog.matcher = language.NewMatcher(tags)
	return catalog, nil
}

// readMessages reads every feature's file for a language.
func readMessages(tag string) ([]*goi18n.Message, error) {
	names, err := fs.Glob(files, "messages/*."+tag+".toml")
	if err != nil {
		return nil, err
	}
	var messages []*goi18n.Message
	for _, name := range names {
		text, err := files.ReadFile(name)
		if err != nil {
			return nil, err
		}
		file, err := goi18n.ParseMessageFileBytes(text, name, map[string]goi18n.UnmarshalFunc{"toml": toml.Unmarshal})
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		messages = append(messages, file.Messages...)
	}
	return messages, nil
}

// Languages lists them all.
func (c Catalog) Languages() []*Language { return c.languages }

// Find returns the language with a tag.
func (c Catalog) Find(tag string) (*Language, bool) {
	for _, l := range c.languages {
		if l.Tag == tag {
			return l, true
		}
	}
	return nil, false
}

// Match returns the best language for an Accept-Language header.
func (c Catalog) Match(header string) *Language {
	// Most headers open with one of ours at full weight, and matching is slow.
	first, _, _ := strings.Cut(header, ",")
	base, _, _ := strings.Cut(first, "-")
	if l, ok := c.Find(base); ok && !strings.Contains(first, ";") {
		return l
	}
	const longestHeader = 256
	_, index := language.MatchStrings(c.matcher, header[:min(len(header), longestHeader)])
	return c.languages[index]
}
