#!/usr/bin/env bash
# Runs a command beside a standalone Spark master and two one-core workers, all on loopback, and then stops them.
# The command finds the master's URL in MASTER, the workers' process ids in WORKERS, and their files in CLUSTER.
#   ./chartlayers build spark && perf/cluster.sh sh -c './chartlayers generate bench --master $MASTER'
set -euo pipefail
classpath=$("$(dirname "$0")/../chartlayers" classpath)
[[ $classpath == *spark-core* ]] || { echo "this build has no Spark; run: ./chartlayers build spark" >&2; exit 2; }

CLUSTER=$(mktemp -d)
pids=()
trap 'kill "${pids[@]}" 2>/dev/null || true; wait; rm -rf "$CLUSTER"' EXIT

# A worker launches executors from SPARK_HOME/jars; the jars of our build stand in for a Spark distribution.
mkdir "$CLUSTER/jars"
touch "$CLUSTER/RELEASE"
tr : '\n' <<<"$classpath" | grep -v /target/lib/ | while read -r jar; do ln -s "$jar" "$CLUSTER/jars/"; done
export SPARK_HOME=$CLUSTER SPARK_SCALA_VERSION=2.13 SPARK_LOCAL_IP=127.0.0.1 SPARK_LOCAL_HOSTNAME=127.0.0.1

start() {
  "${JAVA_HOME:+$JAVA_HOME/bin/}java" -Xmx256m -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -Dspark.master.rest.enabled=false \
    -cp "$CLUSTER/jars/*" "org.apache.spark.deploy.$1" --host 127.0.0.1 --webui-port 0 "${@:2}" >>"$CLUSTER/log" 2>&1 &
  pids+=($!)
}

port=$(python3 -c 'import socket; s = socket.socket(); s.bind(("127.0.0.1", 0)); print(s.getsockname()[1])')
MASTER=spark://127.0.0.1:$port
start master.Master --port "$port"
for attempt in $(seq 120); do
  (: </dev/tcp/127.0.0.1/"$port") 2>/dev/null && break
  [ "$attempt" -lt 120 ] || { cat "$CLUSTER/log" >&2; exit 1; }
  sleep 0.5
done
for worker in 1 2; do start worker.Worker --cores 1 --memory 3g --work-dir "$CLUSTER/work$worker" "$MASTER"; done

MASTER=$MASTER WORKERS="${pids[*]:1}" CLUSTER=$CLUSTER "$@"
