/* What ADD and REMOVE share: the request's words become edits of the connection's dictionary. */
#ifndef SERVICE_EDIT_REQUEST_H
#define SERVICE_EDIT_REQUEST_H

#include "service/command.h"

extern const char edit_request_details[]; /* for HELP */

/* Applies the edit to all of the words or none, and counts those for which it is a change. */
bool edit_request_apply(struct call *call, enum edit edit, size_t *changed);

#endif
