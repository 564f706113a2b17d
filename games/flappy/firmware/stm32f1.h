/* The registers that are used. They are the same on the STM32F100 and the STM32F103. */
#pragma once
#include <stdint.h>

#define REGISTER(address) (*(volatile uint32_t *)(address))

/* The internal oscillator, which runs from reset: no crystal is needed. */
#define CLOCK_HZ 8000000u

#define RCC_APB2ENR REGISTER(0x40021018)
#define RCC_AFIO (1u << 0)
#define RCC_GPIOA (1u << 2)
#define RCC_GPIOB (1u << 3)
#define RCC_USART1 (1u << 14)

/* CRL and CRH hold four bits for each of pins 0-7 and 8-15. BSRR sets with its low half and clears with its high. */
#define GPIOA_CRL REGISTER(0x40010800)
#define GPIOA_CRH REGISTER(0x40010804)
#define GPIOA_IDR REGISTER(0x40010808)
#define GPIOA_BSRR REGISTER(0x40010810)
#define GPIOB_CRL REGISTER(0x40010c00)
#define GPIOB_CRH REGISTER(0x40010c04)
#define GPIOB_BSRR REGISTER(0x40010c10)
#define PIN_OUTPUT 0x2u
#define PIN_PULLED_INPUT 0x8u
#define PIN_PERIPHERAL_OUTPUT 0xau

#define EXTI_IMR REGISTER(0x40010400)
#define EXTI_RTSR REGISTER(0x40010408)
#define EXTI_FTSR REGISTER(0x4001040c)
#define EXTI_PR REGISTER(0x40010414)

#define USART1_SR REGISTER(0x40013800)
#define USART1_DR REGISTER(0x40013804)
#define USART1_BRR REGISTER(0x40013808)
#define USART1_CR1 REGISTER(0x4001380c)
#define USART_FRAMING_ERROR (1u << 1)
#define USART_RECEIVED (1u << 5)
#define USART_CAN_SEND (1u << 7)
#define USART_RECEIVER (1u << 2)
#define USART_TRANSMITTER (1u << 3)
#define USART_INTERRUPT_ON_RECEIVE (1u << 5)
#define USART_ENABLE (1u << 13)

#define SYSTICK_CONTROL REGISTER(0xe000e010)
#define SYSTICK_RELOAD REGISTER(0xe000e014)
#define SYSTICK_VALUE REGISTER(0xe000e018)
#define SYSTICK_INTERRUPT_ON_CORE_CLOCK 7u

#define NVIC_ENABLE(irq) (REGISTER(0xe000e100 + 4 * ((irq) / 32)) = 1u << ((irq) % 32))
#define EXTI0_IRQ 6
#define USART1_IRQ 37

static inline void configure_pin(volatile uint32_t *control, unsigned pin, uint32_t mode) {
  unsigned shift = 4 * (pin % 8);
  *control = (*control & ~(0xfu << shift)) | mode << shift;
}

int main(void);
void on_millisecond(void);
void on_button_edge(void);
void on_byte(void);
