# Stands in for two machines, `one` and `two`: two accounts of an sshd on loopback.
# nss_wrapper makes the accounts up, so the system's users, keys and configuration stay out of it.
# shellcheck shell=bash

free_port() {
  perl -MIO::Socket::INET -e 'print IO::Socket::INET->new(Listen => 1, LocalAddr => "127.0.0.1")->sockport'
}

# Keeps all its files in the new folder $1, where `ssh_config` reaches it, and sets `sshd_pid`.
start_sshd() {
  local folder=$1 port account
  mkdir "$folder"
  port=$(free_port)
  ssh-keygen -q -t ed25519 -N '' -f "$folder/host_key"
  ssh-keygen -q -t ed25519 -N '' -f "$folder/user_key"
  echo "[127.0.0.1]:$port $(<"$folder/host_key.pub")" >"$folder/known_hosts"
  for account in one two; do
    mkdir "$folder/$account"
    echo "$account:*:$EUID:$(id -g)::$folder/$account:/bin/sh" >>"$folder/passwd"
  done
  echo "accounts:*:$(id -g):" >"$folder/group"

  cat >"$folder/sshd_config" <<END
ListenAddress 127.0.0.1:$port
HostKey $folder/host_key
PidFile none
AuthenticationMethods publickey
AuthorizedKeysFile $folder/user_key.pub
# The temporary folder's parent is writable by all.
StrictModes no
DisableForwarding yes
SetEnv "PATH=$PATH"
END
  cat >"$folder/ssh_config" <<END
HostName 127.0.0.1
Port $port
BatchMode yes
IdentityAgent none
IdentityFile $folder/user_key
UserKnownHostsFile $folder/known_hosts
GlobalKnownHostsFile none
Host one
  User one
Host two
  User two
END

  LD_PRELOAD=libnss_wrapper.so NSS_WRAPPER_PASSWD=$folder/passwd NSS_WRAPPER_GROUP=$folder/group \
    "$(command -v sshd)" -D -f "$folder/sshd_config" -E "$folder/log" &
  # shellcheck disable=SC2034 # The caller stops it.
  sshd_pid=$!
  for _ in {1..100}; do
    grep -qs 'Server listening' "$folder/log" && return
    sleep 0.1
  done
  fail "sshd did not start: $(<"$folder/log")"
}
