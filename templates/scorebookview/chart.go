package scorebookview

import (
	"fmt"
	"image"
	"math"
	"strings"

	"strike/internal/bowling"
	"strike/internal/calendar"
	"strike/internal/scorebook"
)

// The score chart's size, its margins, and the pins between its grid lines.
const (
	chartWidth, chartHeight          = 340, 170
	chartLeft, chartTop, chartBottom = 28, 8, 22
	chartStep                        = 50
)

// chart places games by date and score, between the grid lines around them.
type chart struct {
	games       []scorebook.Entry
	rolling     []float64
	xs          []int
	first, last calendar.Date
	lowest      int
	low, high   int
}

// newChart takes at least one game.
func newChart(book scorebook.Book) chart {
	games := book.Entries()
	c := chart{games: games, rolling: book.RollingAverages(), first: games[0].Date, last: games[len(games)-1].Date, lowest: bowling.PerfectScore}
	for _, game := range games {
		c.lowest, c.high = min(c.lowest, game.Score()), max(c.high, game.Score())
	}
	c.low = min(c.lowest/chartStep*chartStep, bowling.PerfectScore-chartStep)
	c.high = max((c.high+chartStep-1)/chartStep*chartStep, c.low+chartStep)
	// The games of one date share out that day's width.
	for start, end := 0, 0; start < len(games); start = end {
		for end < len(games) && games[end].Date == games[start].Date {
			end++
		}
		for i := range end - start {
			c.xs = append(c.xs, c.x(games[start].Date, (float64(i)+0.5)/float64(end-start)))
		}
	}
	return c
}

func (chart) viewBox() string { return fmt.Sprintf("0 0 %d %d", chartWidth, chartHeight) }

func (c chart) x(date calendar.Date, partOfDay float64) int {
	const inset = 6
	return chartLeft + inset + int((chartWidth-chartLeft-2*inset)*(float64(date-c.first)+partOfDay)/float64(c.last-c.first+1))
}

func (c chart) y(score float64) int {
	return chartTop + int(math.Round((chartHeight-chartTop-chartBottom)*(float64(c.high)-score)/float64(c.high-c.low)))
}

type tick struct {
	date   calendar.Date
	x      int
	anchor string
}

func (c chart) ticks() []tick {
	const middle = (chartLeft + chartWidth) / 2
	ends := []tick{{c.first, chartLeft, "start"}, {c.last, chartWidth, "end"}}
	switch c.last - c.first {
	case 0:
		return []tick{{c.first, middle, "middle"}}
	case 1:
		return ends
	}
	return append(ends, tick{(c.first + c.last) / 2, middle, "middle"})
}

func (c chart) dotSize() int { return min(7, 3+100/len(c.games)) }

// dots is a path of strokes without length. Games that would hide each other get one dot, which bounds its size.
func (c chart) dots() string {
	const hiding = 3
	var path strings.Builder
	drawn := map[image.Point]bool{}
	for i, game := range c.games {
		if dot := image.Pt(c.xs[i], c.y(float64(game.Score()))); !drawn[dot.Div(hiding)] {
			drawn[dot.Div(hiding)] = true
			fmt.Fprintf(&path, "M%d %dh0", dot.X, dot.Y)
		}
	}
	return path.String()
}

// line follows the rolling average, through the last game at each x.
func (c chart) line() string {
	var points []string
	for i, average := range c.rolling {
		if i == len(c.xs)-1 || c.xs[i+1] != c.xs[i] {
			points = append(points, fmt.Sprintf("%d,%d", c.xs[i], c.y(average)))
		}
	}
	return strings.Join(points, " ")
}
