/* All of one window but its widgets. Commands go in; the state and the card say what to show.
 *
 *   "changed"                    once for each thing that happens
 *   "ask" (SkQuestion *)         reply with .answer
 *   "choose" (SkChoice *)        reply with .files
 *   "read-clipboard"             reply with .files or .bytes
 *   "pick" (SkOptions *)         reply with .option
 *   "find-corners" (SkPage *)    reply with .corners
 *   "announce" (a sentence)      for a screen reader
 *   "used" (GFile)               for the list of recent files
 *   "offer-rules"                show the choice of sizes and rules
 *   "bell", "closed"
 *
 * One question is open at a time, and its reply must not come from within the signal. */
#pragma once

#include "model/card.h"

G_DECLARE_FINAL_TYPE(SkSession, sk_session, SK, SESSION, GObject)

SkSession *sk_session_new(void);

/* Takes over the unsaved work of a program that died. False if there is none. Call it first. */
bool sk_session_recover(SkSession *self);

/* Ends all work without a question, and leaves the draft. Must come before the last unref. */
void sk_session_shut(SkSession *self);

/* The card is valid until the next "changed". */
const SkState *sk_session_get_state(SkSession *self);
const SkCard *sk_session_get_card(SkSession *self);

/* Whether a request is under way, and not waiting for the user. */
bool sk_session_is_busy(SkSession *self);

/* A command that is not possible does nothing. */
bool sk_session_can(SkSession *self, SkVerb verb);
void sk_session_apply(SkSession *self, SkCommand command);

/* Does nothing if no question is open. */
void sk_session_reply(SkSession *self, const SkReply *reply);

/* For what the window has done by itself, such as printing. */
void sk_session_notice(SkSession *self, const char *text);
