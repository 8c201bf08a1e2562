package classroom

import (
	"cmp"
	"net"
	"net/netip"
	"slices"
	"strconv"
	"strings"

	"life/internal/system/text"
	"life/internal/words"
)

// usualPort is the year of the game.
const usualPort = 1970

// listen opens HOST:PORT. For port 0 it first tries the last, at which the pupils' pages are waiting.
func listen(address string, lastPort int) (net.Listener, error) {
	if address == "" {
		host, found := localAddress(interfaces())
		if !found {
			return nil, words.Of("class.no_network")
		}
		address, lastPort = net.JoinHostPort(host.String(), "0"), cmp.Or(lastPort, usualPort)
	}
	host, port, err := net.SplitHostPort(address)
	if err != nil {
		return nil, words.Of("class.bad_listen", "address", text.Quote(address))
	}
	if port == "0" {
		if listener, err := net.Listen("tcp", net.JoinHostPort(host, strconv.Itoa(lastPort))); err == nil {
			return listener, nil
		}
	}
	return net.Listen("tcp", address)
}

// reachedAt returns the HOST:PORT at which others find a listener.
func reachedAt(at *net.TCPAddr) string {
	if !at.IP.IsUnspecified() {
		return at.String()
	}
	host, found := localAddress(interfaces())
	if !found {
		host = netip.MustParseAddr("127.0.0.1")
	}
	return net.JoinHostPort(host.String(), strconv.Itoa(at.Port))
}

// A network is one address of one of the machine's interfaces.
type network struct {
	name    string
	flags   net.Flags
	address netip.Addr
}

func interfaces() (all []network) {
	found, _ := net.Interfaces() // without any, there is no network
	for _, i := range found {
		addresses, _ := i.Addrs()
		for _, a := range addresses {
			if prefix, err := netip.ParsePrefix(a.String()); err == nil {
				all = append(all, network{i.Name, i.Flags, prefix.Addr()})
			}
		}
	}
	return all
}

// virtualNames start the names of interfaces that lead to containers, virtual machines or a VPN.
var virtualNames = []string{"docker", "br-", "veth", "virbr", "vmnet", "vmware", "vboxnet", "virtualbox", "lxc", "lxd", "cni", "podman", "tun", "tap", "utun", "wg", "zt", "tailscale"}

// localAddress returns the address that a classroom's devices most likely reach. It
// is never a public one: whoever wants the whole internet must say so with --listen.
func localAddress(all []network) (netip.Addr, bool) {
	usable := slices.DeleteFunc(slices.Clone(all), func(n network) bool {
		local := n.address.IsPrivate() || n.address.Is4() && n.address.IsLinkLocalUnicast()
		return n.flags&net.FlagRunning == 0 || n.flags&(net.FlagLoopback|net.FlagPointToPoint) != 0 || !local
	})
	if len(usable) == 0 {
		return netip.Addr{}, false
	}
	rank := func(n network) (worse int) {
		if slices.ContainsFunc(virtualNames, func(start string) bool { return strings.HasPrefix(strings.ToLower(n.name), start) }) {
			worse += 4
		}
		if !n.address.IsPrivate() {
			worse += 2
		}
		if !n.address.Is4() { // far longer to type
			worse++
		}
		return worse
	}
	return slices.MinFunc(usable, func(a, b network) int { return rank(a) - rank(b) }).address, true
}
