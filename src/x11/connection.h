#pragma once

#define COOKIE_PROTOCOL "MIT-MAGIC-COOKIE-1"
