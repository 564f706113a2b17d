#include "stm32f1.h"

/* From stm32f1.ld. */
extern uint32_t data_image[], data_start[], data_end[], bss_start[], bss_end[], stack_top[];

void on_reset(void) {
  const uint32_t *from = data_image;
  for (uint32_t *to = data_start; to < data_end; to++) *to = *from++;
  for (uint32_t *to = bss_start; to < bss_end; to++) *to = 0;
  main();
}

static void on_fault(void) {
  for (;;) {}
}

__attribute__((section(".vectors"), used)) static void (*const vectors[])(void) = {
    [0] = (void (*)(void))stack_top,
    [1] = on_reset,
    [2] = on_fault,
    [3] = on_fault,
    [15] = on_millisecond,
    [16 + EXTI0_IRQ] = on_button_edge,
    [16 + USART1_IRQ] = on_byte,
};
