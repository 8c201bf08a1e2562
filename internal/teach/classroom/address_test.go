package classroom

import (
	"net"
	"net/netip"
	"testing"
)

func TestLocalAddress(t *testing.T) {
	const up = net.FlagUp | net.FlagRunning
	on := func(name string, flags net.Flags, address string) network {
		return network{name, flags, netip.MustParseAddr(address)}
	}
	loopback, docker, wifi := on("lo", up|net.FlagLoopback, "127.0.0.1"), on("docker0", up, "172.17.0.1"), on("wlan0", up, "192.168.1.23")
	for name, c := range map[string]struct {
		all  []network
		want string
	}{
		"Wi-Fi before containers":      {[]network{loopback, docker, wifi}, "192.168.1.23"},
		"Wi-Fi before WSL":             {[]network{on("vEthernet (WSL)", up, "172.20.0.1"), wifi}, "192.168.1.23"},
		"no VPN":                       {[]network{on("ppp0", up|net.FlagPointToPoint, "10.8.0.2"), wifi}, "192.168.1.23"},
		"no unplugged cable":           {[]network{on("eth0", net.FlagUp, "10.0.0.5"), wifi}, "192.168.1.23"},
		"IPv4 is shorter":              {[]network{on("wlan0", up, "fd00::1"), wifi}, "192.168.1.23"},
		"a switch with no DHCP server": {[]network{docker, on("eth0", up, "169.254.3.4")}, "169.254.3.4"},
		"never a public address":       {[]network{loopback, on("eth0", up, "203.0.113.7")}, "invalid IP"},
	} {
		if got, found := localAddress(c.all); got.String() != c.want || found != got.IsValid() {
			t.Errorf("%s: got %v, %v; want %s", name, got, found, c.want)
		}
	}
}
