/* What several commands put in their requests: a board, the user's words, and words to avoid. */
#ifndef CLIENT_REQUEST_H
#define CLIENT_REQUEST_H

#include "client/board_file.h"
#include "client/command.h"

/* ---- The board ---- */

/* Whether the command line has a board: as arguments, as board=, or as -f. */
bool board_is_given(const struct client *client);

/* Takes the board from at most that many of the arguments, and removes them. */
void board_take(struct board *board, struct client *client, size_t arguments_most);

/* Makes it the connection's board, and replaces its text by the canonical form. */
void board_send(struct board *board, struct connection *connection);

/* ---- Commands that send one request ---- */

/* What a drawing is made from. The reply stays good if more is asked of the connection. */
struct answered {
	const struct client *client;
	struct connection *connection;
	struct text board; /* in its canonical form; or empty */
	struct text arguments;
	struct reply reply;
};

struct single_request {
	struct text arguments;
	void (*print)(const struct reply *reply);      /* as plain columns */
	void (*draw)(const struct answered *answered); /* for a terminal; it may be NULL */
	const char *draw_options;                      /* which `draw` can do without; or NULL */
};

/* Connects, sends the board if there is one, asks with the options, and shows the reply. */
void single_request_send(
    const struct client *client, struct board *board, const struct single_request *request);

/* The same, about the board that all of the arguments make. */
void single_request_send_on_board(struct client *client, const struct single_request *request);

/* ---- Words and phrases ---- */

/* Appends a player's word so that it is one token of the request, whatever was typed. */
void word_add_to_request(struct buffer *out, struct text word);

/* A word or a phrase of a short list. */
struct phrase {
	char *written; /* as its author wrote it */
	char *clue;    /* its first definition, on one line; or NULL */
	char *sense;   /* the dictionary's, as a clue; or NULL */
	char *folded;  /* as a board spells it; NULL until the daemon has been asked */
};

/* All zero is an empty list. */
struct phrases {
	struct phrase *each;
	size_t count;
};

/* Adds the phrases of a text that has commas between them. */
void phrases_add_list(struct phrases *phrases, struct text list);

/* A reader that adds those of a file. */
struct list_reader phrases_reader(
    struct phrases *phrases, const char *path, enum list_use use, struct list_options options);

void phrase_free(struct phrase *phrase);
void phrases_free(struct phrases *phrases);

/* Appends the phrase without its spaces, hyphens, apostrophes, full stops and joiners. */
void phrase_close_up(struct buffer *out, struct text phrase);

/* The same, for a request. What cannot be a word is sent as "-", which the daemon refuses. */
void phrase_add_to_request(struct buffer *out, struct text phrase);

/* ---- Words to avoid ---- */

/*
 * Appends avoid= to the options of a request. It has the user's lists, and `by_default`, which is
 * "@rude" or the like, or NULL. If the user names a file, its words are sent to the connection's
 * "empty" dictionary. The connection is left on that one, and dict= is appended to name the other.
 */
void avoid_prepare(struct connection *connection, const struct client *client,
    const char *by_default, struct buffer *options);

/* The dict= among those options, with the space before it; or nothing. */
struct text avoid_dict_option(struct text options);

/* Gives the connection back the dictionary that it had before those options were prepared. */
void avoid_restore_dict(struct connection *connection, struct text options);

#endif
