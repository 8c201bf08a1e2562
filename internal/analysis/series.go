package analysis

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
