/* Berkeley sockets under the same names on every system. */
#ifndef MODEL_SOCKETS_H
#define MODEL_SOCKETS_H

#include <stdbool.h>

#ifdef _WIN32
#include <ws2tcpip.h>

#define MSG_NOSIGNAL 0
#define poll WSAPoll

static inline bool sockets_start(void) { return WSAStartup(MAKEWORD(2, 2), &(WSADATA){0}) == 0; }

/* A child gets only the handles that are named for it. */
static inline void keep_from_children(int socket) { (void)socket; }
#else
#include <arpa/inet.h>
#include <fcntl.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#define closesocket close

static inline bool sockets_start(void) { return true; }

static inline void keep_from_children(int socket) { (void)fcntl(socket, F_SETFD, FD_CLOEXEC); }
#endif

#endif
