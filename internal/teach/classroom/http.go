package classroom

import (
	"crypto/subtle"
	"net"
	"net/http"
	"net/url"
	"strings"

	"github.com/coder/websocket"
	"golang.org/x/net/netutil"

	"life/internal/teach/classroom/web"
)

// policy lets the page load and reach nothing but this server.
const policy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; connect-src 'self'"

// limited leaves each pupil the six connections that a browser opens.
func limited(l net.Listener) net.Listener { return netutil.LimitListener(l, 8*MostPupils) }

func (r *Room) handler() http.Handler {
	title := r.Language.Text("pupil.free_play")
	if r.Lesson != nil {
		title = r.Lesson.Title
	}
	site := web.Handler(r.Language, title)
	return http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		header := w.Header()
		header.Set("Content-Security-Policy", policy)
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Referrer-Policy", "no-referrer")
		header.Set("Cache-Control", "no-cache")
		code, rest, inFolder := strings.Cut(strings.TrimPrefix(request.URL.Path, "/"), "/")
		right := subtle.ConstantTimeCompare([]byte(strings.ToLower(code)), []byte(r.code)) == 1
		switch {
		case len(code) == codeLength && !r.guesses.allow(request.RemoteAddr, code, right):
			header.Set("Retry-After", "2")
			http.Error(w, r.Language.Text("class.slow_down"), http.StatusTooManyRequests)
		case !right:
			http.Error(w, r.Language.Text("class.wrong_code"), http.StatusNotFound)
		case request.Method != http.MethodGet && request.Method != http.MethodHead:
			w.WriteHeader(http.StatusMethodNotAllowed)
		case !inFolder || code != r.code:
			// Relative, so that it holds beneath a proxy's prefix too.
			header.Set("Location", strings.Repeat("../", strings.Count(request.URL.Path, "/")-1)+r.code+"/")
			w.WriteHeader(http.StatusFound)
		case rest == "socket":
			r.accept(w, request)
		default:
			http.StripPrefix("/"+code, site).ServeHTTP(w, request)
		}
	})
}

// accept refuses a page from any origin but this server's, or its proxy's.
func (r *Room) accept(w http.ResponseWriter, request *http.Request) {
	var options websocket.AcceptOptions
	if proxy, err := url.Parse(r.URL); err == nil && proxy.Host != "" {
		options.OriginPatterns = []string{proxy.Host}
	}
	r.mu.Lock()
	open := r.ctx.Err() == nil
	if open {
		r.running.Add(1)
		defer r.running.Done()
	}
	r.mu.Unlock()
	if !open {
		return
	}
	if conn, err := websocket.Accept(w, request, &options); err == nil { // it has answered otherwise
		r.attend(conn)
	}
}
