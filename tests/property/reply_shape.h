/* Holds a reply to the schema. The fuzzer uses this too. */
#ifndef PROPERTY_REPLY_SHAPE_H
#define PROPERTY_REPLY_SHAPE_H

#include "proto/wire.h"

/* The fields that replies to one verb have had. */
struct fields_seen {
	bool data[FIELDS], status[FIELDS];
};

/* Whether each line of an OK reply has only fields of the verb, in order, and of their type. */
bool reply_fits_schema(enum verb verb, struct text reply, struct fields_seen *seen);

#endif
