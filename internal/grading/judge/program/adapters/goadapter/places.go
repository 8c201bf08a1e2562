package goadapter

import (
	"fmt"
	"reflect"
	"strings"
)

// places are those of one request.
type places struct {
	student
	roots map[string]reflect.Value // what "field", "return" and the like stand for
}

func (p places) all() map[string]reflect.Value {
	all := map[string]reflect.Value{}
	var add func(place string, v reflect.Value)
	add = func(place string, v reflect.Value) {
		all[place] = v
		v = reflect.Indirect(v)
		for i := 0; v.Kind() == reflect.Struct && i < v.NumField() && strings.Count(place, ".") < 3; i++ {
			add(place+"."+v.Type().Field(i).Name, settable(v.Field(i)))
		}
	}
	for name, root := range p.roots {
		add(name, root)
	}
	for name, pointer := range p.globals {
		add("global."+name, reflect.ValueOf(pointer).Elem())
	}
	return all
}

// cellType returns that of the structs in a board of them, or nil.
func cellType(board reflect.Type) reflect.Type {
	cell := pointedAt(board)
	for depth := 0; depth < 2 && isList(cell); depth++ {
		cell = pointedAt(cell.Elem())
	}
	if !isList(pointedAt(board)) || cell.Kind() != reflect.Struct {
		return nil
	}
	return cell
}

func fieldOf(cells reflect.Value, name string) any {
	if cells = reflect.Indirect(cells); cells.Kind() == reflect.Struct {
		return dataOf(settable(cells.FieldByName(name)))
	}
	items := []any{}
	for i := 0; cells.IsValid() && i < cells.Len(); i++ {
		items = append(items, fieldOf(cells.Index(i), name))
	}
	return items
}

func setField(cells reflect.Value, name string, data any) {
	if cells = reflect.Indirect(cells); cells.Kind() == reflect.Struct {
		settable(cells.FieldByName(name)).Set(convert(data, cells.FieldByName(name).Type()))
		return
	}
	items, _ := data.([]any)
	if !cells.IsValid() || cells.Len() != len(items) {
		panic(unfit{})
	}
	for i, item := range items {
		setField(cells.Index(i), name, item)
	}
}

func (p places) put(place string, v value) {
	path, state, ofCells := strings.Cut(place, "/")
	switch target, ok := p.all()[path]; {
	case !ok:
		panic(unfit{})
	case ofCells:
		setField(target, state, v.Data)
	default:
		target.Set(convert(v.Data, target.Type()))
	}
}

func passingOver(action func()) {
	defer func() { _ = recover() }()
	action()
}

// fitted returns a value, what it points at, or its address.
func fitted(v reflect.Value, t reflect.Type) reflect.Value {
	for _, each := range []reflect.Value{v, reflect.Indirect(v), v.Addr()} {
		if each.IsValid() && each.Type().AssignableTo(t) {
			return each
		}
	}
	panic(unfit{})
}

// arguments converts values for a function, after the object if it takes one.
func (p places) arguments(id string, values []value) []reflect.Value {
	var all []reflect.Value
	t := p.functions[id].Type()
	if len(values) < t.NumIn() {
		all = append(all, fitted(p.roots["field"], t.In(0)))
	}
	for _, v := range values {
		wanted := t.In(len(all))
		name, _ := v.Data.(string)
		own, named := p.globals[name]
		switch {
		case v.As == "place":
			all = append(all, fitted(p.all()[name], wanted))
		case v.As == "own" && named:
			all = append(all, fitted(reflect.ValueOf(own).Elem(), wanted))
		case v.As == "own" && wanted.Kind() == reflect.Pointer:
			all = append(all, reflect.New(wanted.Elem()))
		case v.As == "own":
			all = append(all, reflect.Zero(wanted))
		default:
			all = append(all, convert(v.Data, wanted))
		}
	}
	return all
}

// invoke calls a function, and keeps its first result as a root.
func (p places) invoke(id string, arguments []reflect.Value, root string) {
	if results := p.functions[id].Call(arguments); len(results) > 0 && root != "" {
		p.roots[root] = copied(results[0])
	}
}

func (p places) play(r request) {
	setAll := func() {
		for place, v := range r.Set {
			passingOver(func() { p.put(place, v) }) // it may not be there, or be of another type
		}
	}
	run := func(calls []call) {
		for _, c := range calls {
			p.invoke(c.ID, p.arguments(c.ID, c.With), "")
		}
	}
	setAll()
	if _, ok := p.functions[r.Make]; ok {
		p.invoke(r.Make, p.arguments(r.Make, r.MakeWith), "field")
	} else if r.Make != "" {
		p.roots["field"] = reflect.New(pointedAt(p.functions[r.Call].Type().In(0))).Elem()
	}
	setAll()
	passingOver(func() { run(r.Prepare) })
	setAll()
	if r.Put != "" {
		p.put(r.Put, r.Board)
	}
	var given []reflect.Value
	for done := 0; done < r.Times; done++ {
		run(r.Ahead)
		if done == 0 || r.Put != "" { // the step may replace what was put
			given = p.arguments(r.Call, r.CallWith)
		}
		p.invoke(r.Call, given, "return")
		run(r.After)
	}
	for i := 0; i < len(r.CallWith) && r.Times > 0; i++ {
		p.roots[fmt.Sprint("argument.", i)] = copied(given[len(given)-len(r.CallWith)+i])
	}
	for _, id := range r.Getters {
		p.invoke(id, p.arguments(id, nil), "getter."+id)
	}
}

func (p places) shown(r request) message {
	shown := message{}
	for place, v := range p.all() {
		if place == r.Show || r.Show == "" && (typeName(v.Type()) != "other" || v.Kind() == reflect.Bool) {
			shown[place] = dataOf(v)
		}
		for cell, i := cellType(v.Type()), 0; cell != nil && i < cell.NumField(); i++ {
			if state := cell.Field(i); r.Show == place+"/"+state.Name || r.Show == "" && cellsName(state.Type) != "other" {
				shown[place+"/"+state.Name] = fieldOf(v, state.Name)
			}
		}
	}
	return shown
}
