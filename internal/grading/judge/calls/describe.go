package calls

import (
	"cmp"
	"strings"

	"life/internal/words"
)

// Describe says in a line how the function is called.
func (r *Recipe) Describe(l words.Language) string {
	var spelt func(name string, c Callable, roles []role) string
	made := func() string { return spelt(cmp.Or(r.maker.Name, r.maker.Class), r.maker, r.makeWith) }
	spelt = func(name string, c Callable, roles []role) string {
		var arguments []string
		for i, role := range roles {
			switch {
			case role == ownBoard && r.given == madePlace:
				arguments = append(arguments, made())
			case role == ownBoard:
				arguments = append(arguments, spellPlace(r.given))
			case role == ownValue, role == no, role == rounds && c.Makes:
				arguments = append(arguments, c.Params[i].Name)
			case role != leftOut:
				arguments = append(arguments, l.Say(r.describeRole(role)))
			}
		}
		return name + "(" + strings.Join(arguments, ", ") + ")"
	}
	call := spelt(r.Name(), r.step, r.callWith)
	if r.step.Method && !r.maker.Bypasses {
		call = made() + "." + spelt(r.step.Name, r.step, r.callWith)
	}
	for _, a := range r.ahead {
		call = spelt(a.Name, a.Callable, a.with) + "; " + call
	}
	for _, a := range r.after {
		call += "; " + spelt(a.Name, a.Callable, a.with)
	}
	kind, place, _ := strings.Cut(r.result, ".")
	switch {
	case r.relay != "":
		return l.Text("judge.as.relayed", "call", call, "place", spellPlace(r.put), "form", r.form.describe(), "next", spellPlace(r.relay))
	case r.put != "":
		return l.Text("judge.as.put", "call", call, "place", spellPlace(r.put), "form", r.form.describe())
	case r.world == cropped:
		return l.Text("judge.as.cropped", "call", call)
	case kind == printedPlace:
		return l.Text("judge.as.printing", "call", call)
	case kind == "return":
		return l.Text("judge.as.returning", "call", call)
	case kind == "argument" && r.has(newBoard):
		return l.Text("judge.as.filling", "call", call)
	case kind == "argument":
		return l.Text("judge.as.changing", "call", call)
	case kind == "getter":
		place = place[strings.LastIndexAny(place, ".:")+1:] + "()"
	}
	return l.Text("judge.as.keeping", "call", call, "place", place)
}

func (r *Recipe) describeRole(role role) words.Sentence {
	switch role {
	case theBoard:
		return r.form.describe()
	case newBoard:
		return words.Of("judge.role.new_board")
	case width:
		return words.Of("judge.role.width")
	case height:
		return words.Of("judge.role.height")
	case side, heightByWidth, widthByHeight:
		return words.Of("judge.role.side")
	case rounds:
		return words.Of("judge.role.rounds")
	case window:
		return words.Of("judge.role.window")
	}
	return words.Of("judge.role.number")
}
