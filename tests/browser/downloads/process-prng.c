/* Stands in for bcryptprimitives.dll, which Windows has and Wine 8 lacks. It is no part of the download. */

#include <windows.h>
#include <ntsecapi.h>

__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE bytes, SIZE_T count) {
    return RtlGenRandom(bytes, (ULONG)count);
}
