/* Reads socket addresses from a command line, and writes them for messages. */
#include "proto/address.h"

#include <arpa/inet.h>
#include <netdb.h>

#include <stdio.h>
#include <stdlib.h>

static bool
resolve_path(const char *path, struct addresses *found, struct error *error)
{
	struct address *address = &found->each[found->count++];
	const size_t room = sizeof(address->local.sun_path);

	address->local.sun_family = AF_UNIX;
	address->size = sizeof(address->local);
	if (strlcpy(address->local.sun_path, path, room) >= room)
		return FAIL(error, ERROR_USAGE, "%s: a socket's path holds at most %zu bytes",
		    quote_name(path).text, room - 1);
	return true;
}

static void
add_once(struct addresses *found, const struct addrinfo *entry)
{
	struct address address = { .size = entry->ai_addrlen };

	if (found->count == ADDRESS_CHOICES_MAX || entry->ai_addrlen > sizeof(address.v6))
		return;
	memcpy(&address.v6, entry->ai_addr, entry->ai_addrlen);
	for (size_t i = 0; i < found->count; i++)
		if (memcmp(&found->each[i].any, &address.any, address.size) == 0)
			return;
	found->each[found->count++] = address;
}

static bool
resolve_host(struct text host, const char *port, struct addresses *found, struct error *error)
{
	const struct addrinfo hints = { .ai_socktype = SOCK_STREAM, .ai_flags = AI_NUMERICSERV };
	struct addrinfo *list;
	char name[NI_MAXHOST];

	snprintf(name, sizeof(name), "%.*s", TEXT_ARGS(host));
	const int status = getaddrinfo(name, port, &hints, &list);
	if (status != 0)
		return FAIL(error, ERROR_USAGE, "cannot find the host %s: %s", quote(host).text,
		    gai_strerror(status));
	for (const struct addrinfo *entry = list; entry != NULL; entry = entry->ai_next)
		add_once(found, entry);
	freeaddrinfo(list);
	return true;
}

bool
address_resolve(const char *spelling, struct addresses *found, struct error *error)
{
	const char *colon = strrchr(spelling, ':');
	const char *port = colon != NULL ? colon + 1 : spelling;
	struct text host = TEXT("127.0.0.1");
	uint64_t number;

	memset(found, 0, sizeof(*found));
	if (strchr(spelling, '/') != NULL)
		return resolve_path(spelling, found, error);
	if (colon != NULL)
		host = (struct text){ spelling, (size_t)(colon - spelling) };
	if (host.length > 2 && host.at[0] == '[' && host.at[host.length - 1] == ']')
		host = (struct text){ host.at + 1, host.length - 2 };
	else if (text_has(host, ':'))
		host.length = 0; /* an IPv6 address needs its brackets */
	if (host.length == 0 || !text_number(text_of(port), 0, UINT16_MAX, &number))
		return FAIL(error, ERROR_USAGE,
		    "%s is not an address; write a path with a / in it, HOST:PORT, [V6]:PORT "
		    "or a port from 0 to 65535",
		    quote(text_of(spelling)).text);
	return resolve_host(host, port, found, error);
}

static struct quoted
show_path(const struct address *address)
{
	const char *path = address->local.sun_path;
	const size_t room = sizeof(address->local.sun_path);
	struct quoted shown;

	if (path[0] != '\0')
		return quote_bare((struct text){ path, strnlen(path, room) });
	/* An abstract socket, which only a service manager can hand over. */
	snprintf(shown.text, sizeof(shown.text), "@%.*s", (int)room - 1, path + 1);
	return quote_name(shown.text);
}

struct quoted
address_show(const struct address *address)
{
	char host[INET6_ADDRSTRLEN] = "?";
	struct quoted shown;

	if (address->any.sa_family == AF_UNIX)
		return show_path(address);
	if (address->any.sa_family == AF_INET) {
		inet_ntop(AF_INET, &address->v4.sin_addr, host, sizeof(host));
		snprintf(
		    shown.text, sizeof(shown.text), "%s:%d", host, ntohs(address->v4.sin_port));
	} else {
		inet_ntop(AF_INET6, &address->v6.sin6_addr, host, sizeof(host));
		snprintf(
		    shown.text, sizeof(shown.text), "[%s]:%d", host, ntohs(address->v6.sin6_port));
	}
	return shown;
}

bool
address_is_this_machine(const struct address *address)
{
	const struct in6_addr *v6 = &address->v6.sin6_addr;

	if (address->any.sa_family == AF_INET)
		return ntohl(address->v4.sin_addr.s_addr) >> 24 == IN_LOOPBACKNET;
	if (address->any.sa_family == AF_INET6)
		return IN6_IS_ADDR_LOOPBACK(v6) ||
		    (IN6_IS_ADDR_V4MAPPED(v6) && v6->s6_addr[12] == IN_LOOPBACKNET);
	return true;
}

bool
address_of_user(char *path, size_t size)
{
	const char *folder = getenv("XDG_RUNTIME_DIR");

	if (folder == NULL || folder[0] == '\0')
		return false;
	return (size_t)snprintf(path, size, "%s/boggled.sock", folder) < size;
}
