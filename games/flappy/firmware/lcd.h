/* An HD44780 on port B: RS on PB5, RW on PB6, EN on PB7, D0-D7 on PB8-PB15. */
#pragma once
#include <stdint.h>

#define LCD_SECOND_LINE 0x40

/* Character 8 shows the glyph: eight rows of five dots. */
void lcd_start(const uint8_t glyph[8]);
void lcd_print(uint8_t address, const char *text);
