/* The changes to an element whose item has been edited. */
#ifndef IDE_ELEMENT_PRINTER_H
#define IDE_ELEMENT_PRINTER_H

#include "server/rewrite.h"

item_printer print_element;
item_printer copy_element;

#endif
