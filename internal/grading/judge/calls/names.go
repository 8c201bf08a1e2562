package calls

import (
	"regexp"
	"strings"
	"sync"
)

// Names never make a function the step by themselves. They spare guesses that
// cannot be meant, and decide where trying cannot.

// matcher returns a test of names, in which case and underscores do not count.
func matcher(pattern string) func(name string) bool {
	compiled := sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
	return func(name string) bool {
		return compiled().MatchString(strings.ToLower(strings.ReplaceAll(name, "_", "")))
	}
}

// The names of functions.
var (
	// These are the names that well-known assignments prescribe.
	prescribedName = matcher(`^(tick|step|gameoflife|getgeneration|next(life)?generation|nextboardstate)$`)
	stepName       = matcher(`tick|step|next|updat|evol|advance|iterat|generation|gen$|gameoflife|^life$|rules|schritt|n(ae|ä)chst`)
	loopName       = matcher(`main|run|play|simul|anim|loop|demo|test|start|show|draw|print|display|render|plot`)
	onceName       = matcher(`^(one|single)(run|play|loop)|^(run|play|simulate)(one|once|single)`)
	setUpName      = matcher(`init|setup|create|make|build|reset|generate|populate|seed|random|empty|blank|^new|^fill|^(gen|fill|clear|get)(grid|board|world|cells|field|matrix|universe|game)`)
	getterName     = matcher(`^(get|to|as|current)?(state|board|matrix|grid|cells|world|field|universe|array|list|generation)(state)?$`)
)

// The names of parameters and globals.
var (
	boardName = matcher(`(board|grid|matrix|cells|world|field|universe|state|feld|brett)\d?$|^(arr|array|mat|seed|pattern)$`)
	storeName = matcher(`board|grid|matrix|cells|world|field|universe|state|feld|brett|^a?liv(e|ing).|^(next|new|old|current|prev|temp|tmp|buffer)|gen(eration)?$`)
	roundName = matcher(`^(n|num|number|nb|no|max|total)?(of)?(generations|gens|rounds|steps|iterations|iters?|ticks|turns|times|epochs|runden)$|^(n|num|max|total)gen$`)
	widthName = matcher(`^(n|num|number|nb|no|grid|board|max)?(of)?(width|w|cols|columns|breite|spalten|sizex|xsize)$|^(nx|col(umn)?(count|num|s?size)|x(count|max|dim|len|cells)|(max|dim|num|cells)x|cellswide|ancho|largeur|colonnes|colunas)$`)
	// A row's length is its width, so a number of rows is a height.
	heightName  = matcher(`^(n|num|number|nb|no|grid|board|max)?(of)?(height|h|rows|lines|hoehe|höhe|zeilen|sizey|ysize)$|^(ny|row(count|num|s?size)|y(count|max|dim|len|cells)|(max|dim|num|cells)y|cellshigh|alto|hauteur|filas|lignes|linhas)$`)
	sideName    = matcher(`^(grid|board|world|field)?(size|dim|dimension|side|length|n)$`)
	pairName    = matcher(`^(grid|board|world|field)?(size|shape|dims|dimensions)$`)
	placeName   = matcher(`^(cell)?(x|y|i|j|r|c|row|col|column|pos|position|cell|index|idx)$`)
	oneCellName = matcher(`^(is)?(alive|live|living)$|^(n|num|live|alive)?neighbou?rs?(count)?$|^(count|coords?)$`)
	optionsName = matcher(`^(opts|options|config|cfg|conf|settings|args|kwargs|params|props)$`)
	extentName  = matcher(`^(screen|window|win|canvas)?(width|height)$`)
	filledName  = matcher(`^(new|next|out|dest|dst|target|result)`)
	windowName  = matcher(`^(screen|surface|surf|canvas|img|im|image|ax|axes|fig|win|window|root|master|parent|ctx|context|event|stdscr|display|pen)$`)
	// These take a number that does not bear on the cells.
	idleName = matcher(`^(frame(num|number)?|dt|sz|scale|delay|speed|fps|interval|density|prob(ability)?|chance)$`)
	// With 1 for these, a size in pixels is one in cells.
	pixelName = matcher(`^(cell|tile|block|pixel|square|box)(size|width|height)$|^res(olution)?$`)
	// A step may do nothing unless these switches are off, or on.
	pausedName  = matcher(`^(is|game)?(paused?|stop(ped)?|editing)$`)
	runningName = matcher(`^(is|game)?(running|run|playing|play|started|active|simulating)$`)
)

// A field or a global may hold a size under more names than a parameter, which is a cell's place if it is called row.
var (
	endsInWidth  = matcher(`^(col|column)$|(grid|board|world|field|map|matrix).*(width|cols|columns)$`)
	endsInHeight = matcher(`^row$|(grid|board|world|field|map|matrix).*(height|rows)$`)
	endsInSize   = matcher(`^(map|matrix|game|universe|array)(size|length|len|dim)$`)
)

func holdsWidth(name string) bool  { return widthName(name) || endsInWidth(name) }
func holdsHeight(name string) bool { return heightName(name) || endsInHeight(name) }
func holdsSide(name string) bool   { return sideName(name) || endsInSize(name) }
func holdsSize(name string) bool   { return holdsWidth(name) || holdsHeight(name) || holdsSide(name) }

// driverName reports whether a name suggests the program around the step.
func driverName(name string) bool { return loopName(name) && !onceName(name) }

// nameRank says how strongly a name suggests the step.
func nameRank(name string) int {
	switch {
	case prescribedName(name):
		return 2
	case stepName(name) && !driverName(name):
		return 1
	}
	return 0
}
