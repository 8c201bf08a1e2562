package live

// toggleTrails goes through the shell, so that a recording has the change.
func (v *View) toggleTrails() {
	if v.World.TrackTrails {
		v.command("set trails off")
		v.message = v.Language.Text("live.trails_off")
		return
	}
	v.command("set trails on")
	v.message = v.Language.Text("live.trails_on")
}
