title: Containers

tools:
  - names: [docker, docker.exe, podman, podman-remote, nerdctl, nerdctl.lima, finch, balena-engine, isula, container]
    values: [-H --host, -c --context, --config, -l --log-level, --connection, --url, --namespace, --address, --root]
    commands:
      - command: [exec, container exec]
        values: [-e --env, --env-file, -u --user, -w --workdir, --detach-keys, --preserve-fds]
        optionsEndAfter: 1
        does: [{ effect: run, on: $2.., where: container, directory: -w }]
      - command: [run, container run]
        values: [-v --volume, --mount, -e --env, --env-file, -u --user, -w --workdir, -p --publish, -h --hostname,
          -m --memory, -a --attach, --add-host, --annotation, --arch, --authfile, --blkio-weight, --cap-add, --cap-drop,
          --cgroup-parent, --cgroupns, --cidfile, --cpu-period, --cpu-quota, --cpu-shares, --cpus, --cpuset-cpus,
          --cpuset-mems, --detach-keys, --device, --device-cgroup-rule, --dns, --dns-option, --dns-search, --domainname,
          --entrypoint, --expose, --gidmap, --gpus, --group-add, --health-cmd, --health-interval, --health-retries,
          --health-start-period, --health-timeout, --ip, --ip6, --ipc, --isolation, --label, --label-file, --link,
          --log-driver, --log-opt, --mac-address, --memory-reservation, --memory-swap, --memory-swappiness, --name,
          --network --net, --network-alias, --oom-score-adj, --os, --pid, --pids-limit, --platform, --pod, --pull,
          --restart, --runtime, --secret, --security-opt, --shm-size, --stop-signal, --stop-timeout, --storage-opt,
          --sysctl, --tmpfs, --uidmap, --ulimit, --userns, --uts, --volume-driver, --volumes-from]
        optionsEndAfter: 1
        does:
          - effect: run
            on: [--entrypoint, $2..]
            image: $1
            where: disposable
            mounts: [-v, --mount]
            shares: --privileged|--volumes-from|--device|--cap-add|--pid|--ipc|--pod|--rootfs
            directory: -w
      - { command: [cp, container cp, compose cp], does: [{ effect: alter, on: $last, extract: "^([^:]+)$" }] }
      - command: unshare
        optionsEndAfter: 1
        does: [{ effect: run, on: $1.. }]
      - command: [rm, container rm|remove, stop, kill, container stop|kill, "* prune"]
        flags: [-f --force, -v --volumes, -a --all]
        values: [--filter]
      - command: compose
        values: &compose-options [-f --file, -p --project-name, --project-directory, --profile, --env-file, --ansi,
          --parallel, --progress]
      - command: compose exec
        values: &exec-options [-e --env, -u --user, -w --workdir, --index]
        optionsEndAfter: 1
        does: &exec [{ effect: run, on: $2.., where: container, directory: -w }]
      - command: compose run
        values: &run-options [-e --env, -u --user, -w --workdir, -v --volume, -l --label, --publish, --name,
          --entrypoint, --pull, --cap-add, --cap-drop, --env-from-file]
        optionsEndAfter: 1
        does: &run [{ effect: run, on: [--entrypoint, $2..], where: container, mounts: -v, directory: -w }]
      - { command: compose down|rm, flags: [-v --volumes --volume, -f --force] }
  - names: [docker-compose, podman-compose]
    values: *compose-options
    commands:
      - { command: exec, values: *exec-options, optionsEndAfter: 1, does: *exec }
      - { command: run, values: *run-options, optionsEndAfter: 1, does: *run }
      - { command: down|rm, flags: [-v --volumes --volume, -f --force] }
  - names: [crictl]
    values: [-r --runtime-endpoint, -c --config, --timeout]
    commands:
      - { command: exec, optionsEndAfter: 1, does: [{ effect: run, on: $2.., where: container }] }
  - names: [lxc, incus]
    values: [--project]
    inert: { with: -h }
    commands:
      - command: exec
        values: [--cwd, --env, --user, --group, --mode]
        does: [{ effect: run, on: $2.., where: container, directory: --cwd }]
  - names: [lxc-attach, lxc-execute]
    values: [-n --name, -P --lxcpath, -u --uid, -g --gid, -v --set-var]
    does: [{ effect: run, on: $1.., where: container }]
  - names: [devcontainer]
    values: [--workspace-folder, --config, --container-id, --id-label, --remote-env, --docker-path, --log-level]
    commands:
      - { command: exec, optionsEndAfter: 1, does: [{ effect: run, on: $1.., where: container }] }
  # These three share the home directory with the host, so their paths are local ones.
  - names: [distrobox]
    commands:
      - { command: enter, values: [-n --name, -a --additional-flags], does: [
          { effect: run, on: $2.., unless: { with: -n } }, { effect: run, on: $1.., when: { with: -n } }] }
  - names: [toolbox]
    commands:
      - command: run
        values: [-c --container, -d --distro, -r --release]
        optionsEndAfter: 1
        does: [{ effect: run, on: $1.. }]
  - names: [apptainer, singularity]
    commands:
      - command: exec
        values: [-B --bind, -H --home, -o --overlay, -W --workdir, --env, --env-file, --pwd --cwd, --mount]
        optionsEndAfter: 1
        does: [{ effect: run, on: $2.. }]

rules:
  - id: containers.remove-volume
    risk: high
    reason: Deletes container volumes, and with them the databases and files that they hold.
    safer: See what is there with `docker system df -v`, and copy out what matters first.
    program: docker
    when:
      - command: volume|v rm|remove|delete|prune
      - { command: system prune, with: --volumes }
      - { command: [rm, container rm|remove], with: -v }
      - command: [system reset, machine rm|reset, vm remove]
      - { command: kube down, with: --force }
    unless: { with: -h }
    examples:
      match: [docker volume rm pgdata, podman volume prune -f, docker system prune -a --volumes, docker rm -fv db,
        podman system reset, podman machine rm -f, podman kube down --force pod.yaml,
        docker --context prod volume remove uploads]
      pass: [docker volume ls, docker volume inspect prune, docker volume create rm, docker rm -f web,
        docker rmi app:old, docker builder prune -f, docker volume rm -h]

  - id: containers.compose-remove-volumes
    risk: high
    reason: Deletes the project's volumes, and with them its databases and uploaded files.
    safer: Leave out `-v`, so that the containers go and their data stays.
    program: [docker, docker-compose]
    when:
      - { command: [compose down|rm, down], with: -v }
      - { command: [compose up, up], with: -V|--renew-anon-volumes }
    examples:
      match: [docker compose down -v, docker-compose -f dev.yml down --volumes, docker compose -p shop up -dV]
      pass: [docker compose down --remove-orphans, docker compose -f down.yml up -d, docker-compose -v,
        "docker compose run -v ./out:/out app ls", docker compose --dry-run down -v]

  - id: containers.compose-remove-anonymous-volumes
    risk: high
    reason: Deletes the containers' anonymous volumes, where database images keep their data by default.
    safer: Leave out `-v`.
    program: docker-compose
    when: { command: rm, with: -v }
    examples:
      match: [docker-compose rm -fsv db]
      pass: [docker-compose rm -f db]

  - id: containers.remove-everything
    risk: medium
    reason: Removes or stops containers and images across the whole machine, those of other projects too.
    safer: Name the containers or images, or narrow the choice with `--filter`.
    program: [docker, crictl, buildah]
    when:
      - { command: system prune, with: -a, without: --filter }
      - { command: [rm|kill|stop|rmp|stopp, container|pod rm|kill|stop], with: -a|--all, without: --filter }
      - { command: [rm, container rm|remove], with: -f, fedBy: [docker, podman, nerdctl] }
      - { command: [kill, container kill], fedBy: [docker, podman, nerdctl] }
    examples:
      match: [docker system prune -af, podman rm --all, crictl rmp -a, docker rm -f $(docker ps -aq),
        docker ps -q | xargs docker kill]
      pass: [docker image prune -f, docker stop web worker, docker system df,
        docker rmi $(docker images -qf dangling=true)]

  - id: containers.remove-swarm-resource
    risk: high
    reason: Takes a deployed stack, service, node or secret out of the cluster.
    safer: Scale the service down or drain the node, which can be undone.
    program: docker
    when:
      - command: [stack rm|remove|down, service|node|secret|config rm|remove]
      - { command: swarm leave, with: -f|--force }
      - { command: stack deploy|up, with: --prune }
    examples:
      match: [docker stack rm shop, docker secret rm tls-key, docker swarm leave --force,
        docker stack deploy --prune -c stack.yml shop]
      pass: [docker stack deploy -c stack.yml shop, docker service ls, docker service logs rm, docker network rm test]

  - id: containers.remove-engine-machine
    risk: high
    reason: Deletes the machine that the container engine runs in, with all its containers, images and volumes.
    safer: Stop and start the machine instead.
    program: [colima, rdctl, orb, orbctl, crc, minishift]
    when: { command: delete|factory-reset|reset|cleanup }
    unless: { with: -h }
    examples:
      match: [colima delete, rdctl factory-reset, orb delete ubuntu, crc delete]
      pass: [crc stop, colima restart, colima delete -h]

  - id: containers.remove-system-container
    risk: high
    reason: Deletes or rolls back a long-lived container or its storage, with all the files in it.
    safer: Stop it, and export it before deleting.
    program: [lxc, distrobox, toolbox, docker-machine, devpod]
    when:
      command: [delete|rm|remove|restore|rebuild, snapshot delete|rm|remove|restore,
        storage|project|file delete|rm|remove, storage volume|bucket delete|rm|remove|restore,
        storage volume snapshot delete|rm|restore, cluster remove|rm]
    examples:
      match: [lxc delete web --force, incus storage volume delete default data, incus snapshot restore web snap0,
        distrobox rm dev, docker-machine rm default]
      pass: [lxc list, lxc info delete, incus snapshot create web, lxc image delete old, lxc exec web -- ls /]

  - id: containers.destroy-lxc
    risk: high
    reason: Deletes a system container with its whole file system.
    safer: Stop it, and copy it before deleting.
    program: [lxc-destroy, distrobox-rm]
    unless: { with: -h }
    examples:
      match: [lxc-destroy -n web]
      pass: [lxc-destroy --help]

  - id: containers.remove-runtime-state
    risk: medium
    reason: Removes containers or content behind the back of the engine that manages them.
    safer: Go through `docker` or `kubectl`.
    program: [ctr, runc, crun]
    when: { command: [namespaces|namespace|ns|snapshots|snapshot|content rm|remove|delete|del, tasks|task|t kill] }
    examples:
      match: [ctr -n k8s.io snapshots rm abc, ctr task kill web]
      pass: [ctr -n k8s.io images ls, runc list]

  - id: containers.delete-from-registry
    risk: high
    reason: Deletes images from a registry, so that deployments which name them can no longer start.
    safer: Copy the image to another repository first.
    program: [skopeo, crane, gcrane, regctl, oras, hub-tool, harbor, apptainer, cosign, registry]
    when:
      command: [delete|clean|garbage-collect, image|manifest|tag|blob|repo|artifact|project delete|del|rm|remove]
    unless: { with: -h }
    examples:
      match: ["skopeo delete docker://registry.example.com/app:1", "regctl tag rm registry.example.com/app:1"]
      pass: [crane ls registry.example.com/delete, "skopeo inspect docker://registry.example.com/app:1"]

  - id: containers.print-credentials
    risk: high
    harm: none
    reason: Prints a registry password, or a secret or key of the cluster.
    safer: Pipe it straight into the program that needs it.
    program: [docker, crane, docker-credential-*]
    when:
      - { command: [swarm join-token|unlock-key, auth get|token, get], exposed: true }
      - { command: secret inspect, with: --showsecret, exposed: true }
    examples:
      match: [docker swarm join-token manager, echo ghcr.io | docker-credential-pass get,
        podman secret inspect --showsecret db]
      pass: [docker secret inspect db, docker-credential-pass list, TOKEN=$(docker swarm join-token -q worker)]
