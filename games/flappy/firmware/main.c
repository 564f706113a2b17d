/* Flappy's controller. The three interrupts share one priority, so none of them interrupts another. */
#include "lcd.h"
#include "stm32f1.h"
#include <stdbool.h>

#define BAUD 9600u
#define GOT_FIRST 0x01
#define GOT_SECOND 0x02
#define BUTTON 0x4a

#define BUTTON_PIN 0
#define TX_PIN 9
#define RX_PIN 10

#define DEBOUNCE_MILLISECONDS 20
#define SECOND_BYTE_MILLISECONDS 1000
#define NO_SCORE (-1)

static const uint8_t BIRD_GLYPH[8] = {0x00, 0x06, 0x17, 0x1e, 0x1e, 0x0c, 0x0a, 0x00};

static volatile int32_t score = NO_SCORE;
static uint8_t low_byte;
/* Milliseconds left for the second byte to come; 0 between scores. */
static uint32_t receiving;
/* Milliseconds left until the contacts count as still. */
static uint32_t bouncing;
static bool button_down;
static bool press_waiting;

static void send(uint8_t byte) {
  while (!(USART1_SR & USART_CAN_SEND)) {}
  USART1_DR = byte;
}

/* A press in the middle of a score is sent after it. */
static void send_waiting_press(void) {
  if (!press_waiting || receiving) return;
  press_waiting = false;
  send(BUTTON);
}

void on_byte(void) {
  /* Reading the status and then the data also clears an overrun. */
  uint32_t status = USART1_SR;
  uint8_t byte = (uint8_t)USART1_DR;
  if (!(status & USART_RECEIVED) || (status & USART_FRAMING_ERROR)) return;
  if (receiving) {
    score = low_byte | byte << 8;
    receiving = 0;
    send(GOT_SECOND);
    send_waiting_press();
  } else {
    low_byte = byte;
    receiving = SECOND_BYTE_MILLISECONDS;
    send(GOT_FIRST);
  }
}

/* The first edge of a press counts at once, so debouncing adds no delay. */
void on_button_edge(void) {
  EXTI_PR = 1u << BUTTON_PIN;
  if (!bouncing && !button_down) press_waiting = true;
  bouncing = DEBOUNCE_MILLISECONDS;
  send_waiting_press();
}

void on_millisecond(void) {
  if (bouncing && --bouncing == 0) button_down = GPIOA_IDR & 1u << BUTTON_PIN;
  if (receiving && --receiving == 0) send_waiting_press();
}

static void start_interrupts(void) {
  /* The output bit of a pulled input chooses the pull: the button's down, and RX's up for when no cable is in. */
  GPIOA_BSRR = 1u << RX_PIN | 1u << (16 + BUTTON_PIN);
  configure_pin(&GPIOA_CRL, BUTTON_PIN, PIN_PULLED_INPUT);
  configure_pin(&GPIOA_CRH, RX_PIN, PIN_PULLED_INPUT);
  configure_pin(&GPIOA_CRH, TX_PIN, PIN_PERIPHERAL_OUTPUT);

  SYSTICK_RELOAD = CLOCK_HZ / 1000 - 1;
  SYSTICK_VALUE = 0;
  SYSTICK_CONTROL = SYSTICK_INTERRUPT_ON_CORE_CLOCK;

  /* 8N1 is the state after reset. */
  USART1_BRR = (CLOCK_HZ + BAUD / 2) / BAUD;
  USART1_CR1 = USART_ENABLE | USART_TRANSMITTER | USART_RECEIVER | USART_INTERRUPT_ON_RECEIVE;
  NVIC_ENABLE(USART1_IRQ);

  /* Line 0 listens to port A after reset. */
  EXTI_RTSR = 1u << BUTTON_PIN;
  EXTI_FTSR = 1u << BUTTON_PIN;
  EXTI_IMR = 1u << BUTTON_PIN;
  NVIC_ENABLE(EXTI0_IRQ);
}

static void show_score(uint32_t value) {
  char digits[6];
  digits[5] = '\0';
  for (int place = 4; place >= 0; place--, value /= 10) digits[place] = value || place == 4 ? '0' + value % 10 : ' ';
  lcd_print(LCD_SECOND_LINE + 11, digits);
}

int main(void) {
  RCC_APB2ENR |= RCC_AFIO | RCC_GPIOA | RCC_GPIOB | RCC_USART1;
  lcd_start(BIRD_GLYPH);
  start_interrupts();
  lcd_print(3, "\010 FLAPPY \010");
  lcd_print(LCD_SECOND_LINE, "SCORE      -----");

  /* The slow LCD is written here, so that no interrupt waits for it. */
  for (int32_t shown = NO_SCORE;;) {
    int32_t newest = score;
    if (newest != shown) show_score((uint32_t)(shown = newest));
    __asm__ volatile("wfi");
  }
}
