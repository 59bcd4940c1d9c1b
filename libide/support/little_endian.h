#ifndef IDE_LITTLE_ENDIAN_H
#define IDE_LITTLE_ENDIAN_H

#include <stdint.h>
#include <string.h>

static inline uint32_t read_u16(const char *at)
{
    return (uint32_t)(unsigned char)at[0] | (uint32_t)(unsigned char)at[1] << 8;
}

static inline int32_t read_i16(const char *at)
{
    return (int32_t)(read_u16(at) ^ 0x8000) - 0x8000;
}

static inline uint32_t read_u32(const char *at)
{
    return read_u16(at) | read_u16(at + 2) << 16;
}

static inline float read_f32(const char *at)
{
    const uint32_t bits = read_u32(at);
    float value = 0;

    memcpy(&value, &bits, sizeof value);
    return value;
}

static inline void write_u16(char *at, uint32_t value)
{
    at[0] = (char)value;
    at[1] = (char)(value >> 8);
}

static inline void write_u32(char *at, uint32_t value)
{
    write_u16(at, value);
    write_u16(at + 2, value >> 16);
}

static inline void write_f32(char *at, float value)
{
    uint32_t bits = 0;

    memcpy(&bits, &value, sizeof bits);
    write_u32(at, bits);
}

#endif
