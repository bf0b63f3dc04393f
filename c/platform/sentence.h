// Puts the core's reports, which are flat JSON objects on a line each, into English. web/engine/describe.js does the
// same for the page, from the same catalogues.
#ifndef NIO_SENTENCE_H
#define NIO_SENTENCE_H

#include "core/base.h"
#include <stdio.h>

typedef struct {
    const char *key, *message;
} CatalogueEntry;

// The exported validator defines these, and ends each table with {NULL, ""}. A message is in ICU's format, of which
// {name}, {name, number} and {name, select, 0 {...} other {...}} are understood.
extern const CatalogueEntry CATALOGUE_CODES[], CATALOGUE_FIELDS[];
extern const char CATALOGUE_END_OF_TEXT[];

bool report_has_type(const char *report, const char *type);

// Prints the message with the report's parameters filled in.
void print_message(FILE *out, const char *report, const char *message);

// Prints the catalogue's sentence for the report's code.
void print_sentence(FILE *out, const char *report);

#endif
