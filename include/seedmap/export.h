/* Marks what the shared library offers. */
#pragma once

#if !defined(_WIN32)
#define SEEDMAP_API __attribute__((visibility("default")))
#elif defined(SEEDMAP_BUILDING)
#define SEEDMAP_API __declspec(dllexport)
#else
#define SEEDMAP_API
#endif
