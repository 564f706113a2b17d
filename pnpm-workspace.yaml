packages:
  - games/*
  - launcher
  - packages/*
  - tools/*

allowBuilds:
  pnpm: false

catalog:
  comlink: ^4.4.2
  valibot: ^1.6.0

permissions:
  phaser:
    skills: false
