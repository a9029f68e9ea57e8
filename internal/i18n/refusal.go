package i18n

import (
	"cmp"

	"strike/internal/fault"
)

// Refusal words an error, with its own facts and any that a handler adds.
func (l *Language) Refusal(e fault.Error, args Args) string {
	args.Name, args.FirstDate, args.Limit = cmp.Or(e.Name, args.Name), cmp.Or(e.Date, args.FirstDate), cmp.Or(e.Limit, args.Limit)
	args.Mark, args.Frame, args.Count = cmp.Or(e.Mark, args.Mark), cmp.Or(e.Frame, args.Frame), cmp.Or(e.Standing, args.Count)
	return l.Format("error."+e.Code, args)
}
