#include "lcd.h"
#include "stm32f1.h"

#define RS (1u << 5)
#define RW (1u << 6)
#define EN (1u << 7)
#define DATA_SHIFT 8
#define DATA (0xffu << DATA_SHIFT)

#define CLEAR 0x01
#define MOVE_RIGHTWARDS 0x06
#define DISPLAY_OFF 0x08
#define DISPLAY_ON 0x0c
#define EIGHT_BITS 0x30
#define EIGHT_BITS_TWO_LINES 0x38
#define GLYPH_ADDRESS 0x40
#define TEXT_ADDRESS 0x80

/* A turn of the loop takes at least three cycles, so this never waits too little. */
static void wait_microseconds(uint32_t time) {
  uint32_t turns = time * (CLOCK_HZ / 1000000) / 3 + 1;
  __asm__ volatile("1: subs %0, #1\n bne 1b" : "+r"(turns) : : "cc");
}

/* Waits out each instruction instead of reading the busy flag, so a missing LCD cannot hang the controller. */
static void put(uint32_t register_select, uint8_t byte) {
  uint32_t high = register_select | (uint32_t)byte << DATA_SHIFT;
  GPIOB_BSRR = high | ((RS | RW | DATA) & ~high) << 16;
  wait_microseconds(1);
  GPIOB_BSRR = EN;
  wait_microseconds(1);
  GPIOB_BSRR = EN << 16;
  wait_microseconds(60);
}

void lcd_start(const uint8_t glyph[8]) {
  for (unsigned pin = 5; pin < 16; pin++) configure_pin(pin < 8 ? &GPIOB_CRL : &GPIOB_CRH, pin, PIN_OUTPUT);

  /* Three function sets reset the chip, however slowly its supply came up. */
  wait_microseconds(50000);
  for (unsigned round = 0; round < 3; round++) {
    put(0, EIGHT_BITS);
    wait_microseconds(5000);
  }
  put(0, EIGHT_BITS_TWO_LINES);
  put(0, DISPLAY_OFF);
  put(0, CLEAR);
  wait_microseconds(3000);
  put(0, MOVE_RIGHTWARDS);
  put(0, DISPLAY_ON);

  put(0, GLYPH_ADDRESS);
  for (unsigned row = 0; row < 8; row++) put(RS, glyph[row]);
}

void lcd_print(uint8_t address, const char *text) {
  put(0, TEXT_ADDRESS | address);
  while (*text) put(RS, (uint8_t)*text++);
}
