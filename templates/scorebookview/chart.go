package scorebookview

import (
	"fmt"
	"slices"
	"strings"

	"strike/internal/bowling"
	"strike/templates/layout"
)

// The score chart's size, its margins, and the pins between its grid lines.
const (
	chartWidth, chartHeight = 320, 140
	chartLeft, chartMargin  = 28, 8
	chartStep               = 50
)

// chart places scores, oldest first, between the grid lines around them.
type chart struct {
	scores    []int
	low, high int
}

func newChart(scores []int) chart {
	low := min(slices.Min(scores)/chartStep*chartStep, bowling.PerfectScore-chartStep)
	high := (slices.Max(scores) + chartStep - 1) / chartStep * chartStep
	return chart{scores, low, max(high, low+chartStep)}
}

func (chart) viewBox() string { return fmt.Sprintf("0 0 %d %d", chartWidth, chartHeight) }

func (c chart) x(game int) string {
	return layout.Decimal(chartLeft + (chartWidth-chartLeft)*(float64(game)+0.5)/float64(len(c.scores)))
}

func (c chart) y(score int) string {
	return layout.Decimal(chartMargin + (chartHeight-2*chartMargin)*float64(c.high-score)/float64(c.high-c.low))
}

func (c chart) dotRadius() string { return layout.Decimal(min(3.5, 1+40/float64(len(c.scores)))) }

func (c chart) points() string {
	points := make([]string, len(c.scores))
	for i, score := range c.scores {
		points[i] = c.x(i) + "," + c.y(score)
	}
	return strings.Join(points, " ")
}
