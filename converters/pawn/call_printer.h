/* The changes to a call whose item has been edited. */
#ifndef IDE_CALL_PRINTER_H
#define IDE_CALL_PRINTER_H

#include "server/rewrite.h"

item_printer print_call;
item_printer copy_call;

#endif
