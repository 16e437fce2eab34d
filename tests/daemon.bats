# Starting and configuring.
# shellcheck disable=SC2154,SC2030,SC2031 # the helpers set variables, anew in each test
load helpers

@test "it listens on several sockets at once, and says where" {
	{ cat /proc/net/if_inet6 || ifconfig lo0; } | grep -qE ' lo$|inet6 ::1' || skip "there is no IPv6 loopback"
	start --listen '[::1]:0' --listen ./second
	same "$(grep -c '^listening on' "$log")" 4
	local address
	while read -r _ _ address; do same "$(bogglec -c "$address" ping)" OK; done < <(grep '^listening' "$log")
	run -1 grep warning "$log"
}

# launch_on_localhost COMMAND ADDRESS: in a network of its own, after the command. "localhost" is both loopbacks.
launch_on_localhost() {
	needs ip
	unshare --map-root-user --mount --net true || skip "there are no private namespaces"
	[[ -e /proc/sys/net/ipv6 ]] || skip "there is no IPv6"
	printf '%s localhost\n' ::1 127.0.0.1 >hosts
	launch unshare --map-root-user --mount --net sh -ec "mount --bind hosts /etc/hosts; ip link set lo up; $1; exec \"\$@\"" - \
		boggled --dict words --listen "$2"
	stop
}

@test "a host's addresses share one port, and those that the machine lacks are passed over" {
	launch_on_localhost true localhost:0
	same "$(sed -n 's/^listening on //p' "$log" | sort | xargs)" "$tcp [::1]:${tcp#*:}"
	local off='echo 1 >/proc/sys/net/ipv6/conf/lo/disable_ipv6'
	launch_on_localhost "$off" localhost:7625
	same "$(grep listening "$log")" 'listening on 127.0.0.1:7625'
	fails 1 '*cannot listen on \[::1\]:7625: @(Cannot assign*|Address not available*)' unshare --map-root-user --net boggled --dict words --listen '[::1]:7625'
}

@test "a stale socket is replaced; a live one, or any other file, never" {
	start
	fails 1 '*socket: it is in use by a running daemon*' boggled --listen "$folder/socket" --dict words
	fails 1 '*Address ?(already )in use' boggled --listen "$tcp" --dict words
	same "$(ask PING)" OK
	stop KILL
	[[ -S socket ]]
	start
	same "$(ask PING)" OK
	fails 1 '*a file that is not a socket is in the way*' boggled --listen ./words --dict words
	[[ -s words ]]
}

@test "it leaves alone a socket that another daemon has since taken" {
	start
	local first=$pid
	rm socket
	start
	stop TERM "$first"
	same "$(ask PING)" OK
}

@test "a failed start leaves no socket" {
	fails 1 'boggled: nope: No such file or directory' boggled --listen ./socket --dict nope
	[[ ! -e socket ]]
}

@test "bad flags are refused by name" {
	fails 2 '*unknown setting --thread; did you mean --threads?' boggled --thread 2
	fails 2 '*--threads: it must be a number from 1 to 256, not "0"' boggled --threads 0
	fails 2 '*--listen needs a value' boggled --listen
	fails 2 '*"nowhere" is not an address*' boggled --listen nowhere
	fails 2 '*--kernel: kernel must be auto, *' boggled --kernel fast
	local size
	for size in 5MiBs 0 010M 1.5G M -1 16E 18446744073709551616; do
		fails 2 '*--max-memory: it must be a size*' boggled --max-memory "$size"
	done
	for size in 1 64k 512M 2g 15E; do boggled --check --quiet --dict words --max-memory "$size"; done
	fails 2 '*--parent: it must be an open descriptor*' boggled --parent 99
	fails 2 '*two lists are named words*' boggled --dict words --dict ./words
	fails 2 '*a list has no option "lng"*' boggled --dict words,lng=en
	like "$(boggled --help)" 'usage: boggled *--listen ADDRESS*'
}

@test "a config file is read when named, and a flag replaces all lines with its key" {
	printf '%s\r\n' '# settings' 'listen = ./socket' 'dict = one=words' 'dict=two=words # too' 'time-limit = "3"' >config
	boggled --config config --check
	[[ ! -e socket ]]
	launch boggled --config config
	like "$(ask DICTS 'SCORE cats time=4')" '\* one *\* two *--time-limit of 3,*'
	launch boggled --config config --dict three=words --listen 0
	like "$(echo DICTS | over_tcp)" '\* three *count=2'
	same "$(grep -c listening "$log")" 1
}

@test "a config file's errors name the line" {
	printf 'threads = 2\n\ntimelimit = 1\n' >config
	fails 2 'boggled: config: line 3: unknown setting timelimit; did you mean time-limit?' boggled --config config --check
	printf 'threads = 2\nthreads = 3\n' >config
	fails 2 '*line 2: threads is also set on line 1*' boggled --config config --check
	printf 'threads 2\n' >config
	fails 2 '*line 1: "threads 2" is not a setting; write key = value' boggled --config config --check
	printf 'max-clients = lots\n' >config
	fails 2 '*line 1: max-clients: it must be a number*' boggled --config config --check
	boggled --config "$SOURCE/systemd/boggled.conf" --dict words --check
}

@test "--daemonize returns once the daemon is ready, or with its failure" {
	fails 1 'boggled: nope: No such file*' boggled --daemonize --pidfile pid --listen ./socket --dict nope
	[[ ! -e pid ]]
	boggled --daemonize --pidfile pid --listen ./socket --dict words 3>&-
	pid=$(<pid)
	children+=("$pid")
	same "$(ask RELOAD)" 'OK count=2'
	fails 1 "*already running, as process $pid" boggled --pidfile pid --listen ./other --dict words
	kill "$pid"
	eventually is_gone "$pid"
	[[ ! -e pid && ! -e socket ]]
}

@test "--socket-mode and --socket-group" {
	start --socket-mode 640 --socket-group "$(id -gn)"
	same "$(mode_of "$(find socket -group "$(id -gn)")")" srw-r-----
}

@test "--user gives up root, and RELOAD is not for other users" {
	needs_root
	chmod 1777 .
	start --user nobody --socket-mode 666
	# Only Linux shows the saved one too.
	[[ $OSTYPE != linux* ]] || same "$(awk '/^Uid/ { print $2, $3, $4 }' "/proc/$pid/status")" "$(id -u nobody) $(id -u nobody) $(id -u nobody)"
	reload_as() { echo RELOAD | over "UNIX-CONNECT:socket,setuid-early=$1"; }
	same "$(reload_as 0) $(reload_as "$(id -u nobody)")" 'OK count=2 OK count=2'
	like "$(reload_as 12345)" 'ERR denied *'
	stop
	[[ ! -e socket ]]
}

@test "a user's default socket is in XDG_RUNTIME_DIR" {
	local as_user=()
	((EUID != 0)) || as_user=(setpriv --reuid 12345)
	"${as_user[@]}" true || skip "root needs util-linux's setpriv to be another user"
	chmod 1777 .
	cp "$BUILD/boggled" .
	fails 1 '*XDG_RUNTIME_DIR is not set; give --listen*' env -u XDG_RUNTIME_DIR "${as_user[@]}" ./boggled --dict words
	launch "${as_user[@]}" ./boggled --dict words
	same "$(grep listening "$log")" "listening on $folder/boggled.sock"
	same "$(env -u BOGGLED_ADDRESS bogglec ping)" OK
}

@test "listening beyond loopback is warned of" {
	unshare --map-root-user --net true || skip "there are no private network namespaces"
	launch unshare --map-root-user --net boggled --listen 0.0.0.0:0 --dict words
	like "$(<"$log")" '*warning: 0.0.0.0:* there is no authentication*'
}
