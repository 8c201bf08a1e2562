package analysis

import "slices"

// A series is the population in each generation so far, modulo 2^64. It suggests
// when a proof is worth trying and with which period, and proves nothing itself.
type series []int64

// steady reports whether the population (order 1) or its gain over one period
// (order 2) is the same at i and a period later.
func (s series) steady(i, period, order int64) bool {
	if order == 1 {
		return s[i] == s[i+period]
	}
	return s[i+period]-s[i] == s[i+2*period]-s[i+period]
}

// steadySince returns the first generation from which the series is steady.
func (s series) steadySince(period, order int64) int64 {
	i := int64(len(s)) - order*period
	for i > 0 && s.steady(i-1, period, order) {
		i--
	}
	return max(i, 0)
}

// period returns the least period with which the series has been steady for a
// while: for two periods and for the given number of generations.
func (s series) period(order, atLeast int64) (period int64, ok bool) {
	for period = 1; ; period++ {
		latest := int64(len(s)) - order*period - max(2*period, atLeast)
		if latest < 0 {
			return 0, false
		}
		if s.steadySince(period, order) <= latest {
			return period, true
		}
	}
}

// gains returns the least and the most that the population has risen in one
// period, over the phases of the last period.
func (s series) gains(period int64) (least, most int64) {
	last := int64(len(s)) - 1
	for i := last; i > last-period && i >= period; i-- {
		gain := s[i] - s[i-period]
		if i == last {
			least, most = gain, gain
		}
		least, most = min(least, gain), max(most, gain)
	}
	return least, most
}

// growthPeriod is like period for a population that rises.
func (s series) growthPeriod(atLeast int64) (period int64, ok bool) {
	period, ok = s.period(2, atLeast)
	least, _ := s.gains(period)
	return period, ok && least > 0
}

// quadratic reports whether the population has risen with the square of the time,
// over all but the start. Means over long spans even out the rhythms of a breeder's parts.
func (s series) quadratic() (from int64, ok bool) {
	const spans, tolerance = 6, 1.5
	length := len(s) / (spans + 1)
	from = int64(len(s) - spans*length)
	var means, bends []float64
	for span := range slices.Chunk(s[from:], length) {
		sum := 0.0
		for _, population := range span {
			sum += float64(population)
		}
		means = append(means, sum/float64(length))
	}
	for i := 2; i < spans; i++ {
		bends = append(bends, means[i]-2*means[i-1]+means[i-2])
	}
	// The bend must be steady, and account for a good part of the cells.
	least, most := slices.Min(bends), slices.Max(bends)
	return from, least > 0 && most <= tolerance*least && least*spans*spans/2 >= means[spans-1]/4
}

// swings reports whether the population has lately varied by more than ash does.
func (s series) swings() bool {
	lately := s[len(s)*3/4:]
	return slices.Max(lately)/2 > slices.Min(lately)
}
